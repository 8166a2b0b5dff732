// Sprites made of glut shapes. Each is drawn with radius 1, and scaled to its own.
#include "games/stub3d/stub3d.h"

using namespace pop::palette;

void cSpriteSubmarine::imagedraw(cGraphics* pgraphics, int drawflags) {
    pgraphics->multMatrix(cMatrix::scale(_radius));
    pgraphics->drawblock({cVector(-1.15f, 0), 0.35f, 1.2f, 0.07f}, coral, drawflags);
    pgraphics->drawblock({cVector(-1.15f, 0), 0.35f, 0.07f, 1}, coral, drawflags);
    pgraphics->pushMatrix();
    pgraphics->multMatrix(cMatrix::scale(1.3f, 0.58f, 0.58f));
    pgraphics->setMaterialColor(RGB(255, 214, 60));
    glutSolidSphere(1, 16, 12);
    pgraphics->popMatrix();
    pgraphics->translate({0.15f, 0, 0.48f});
    pgraphics->setMaterialColor(cyan);
    glutSolidSphere(0.36f, 12, 8);
}

void cSpriteUrchin::imagedraw(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->multMatrix(cMatrix::scale(_radius));
    pgraphics->setMaterialColor(RGB(170, 30, 110));
    glutSolidSphere(0.62f, 12, 8);
    pgraphics->setMaterialColor(pink);
    for (int spike = 0; spike < 14; ++spike) {
        pgraphics->pushMatrix();
        pgraphics->multMatrix(cMatrix::zRotation(2.4f * spike) *
                              cMatrix::yRotation(pop::math::acos(spike / 6.5f - 1)));
        glutSolidCone(0.25f, 1.3f, 5, 2);
        pgraphics->popMatrix();
    }
}

void cSpriteTreasure::imagedraw(cGraphics* pgraphics, int /*drawflags*/) {
    pgraphics->multMatrix(cMatrix::scale(0.7f * _radius) * cMatrix::xRotation(1.2f));
    if (pgraphics->is3D()) pgraphics->drawglow({}, 2.4f, amber, 0.4f);
    pgraphics->setMaterialColor(_shape == GEM ? RGB(0, 190, 110) : RGB(255, 140, 0));
    if (_shape == TEAPOT) glutSolidTeapot(0.9f);
    if (_shape == RING) glutSolidTorus(0.25f, 0.85f, 8, 20);
    if (_shape == GEM) glutSolidOctahedron();
}
