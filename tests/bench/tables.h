// Each of these measures one thing, and prints its table. docs/performance.md explains them.
#pragma once

namespace bench {

void flatSwarm();
void largeSwarm();
void deepSwarm();
void harderScenes();
void subclasses();
void everyPartner();
void growth();
void sceneryWalkers();
void memory();
void crowdDrawing();
void characters();
void sampleFrames();
void windowTick();
void saving();
void rewinding();
void readingFiles();
void marking();
void levels();

} // namespace bench
