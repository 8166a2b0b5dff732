#include "framework/document/internal/inspection/viewpose.h"

#include "framework/avatar/internal/cameraregistry.h"
#include "framework/base/error.h"

#include "framework/base/internal/limits.h"
#include "framework/document/internal/inspection/json.h"
#include "framework/game/game.h"

#include <fmt/ranges.h>

namespace pop {

namespace {

constexpr const char* ownViewerName = "viewer";

struct ViewRequest {
    std::optional<OkCamera*> camera; ///< null is the view's own viewer
    std::array<std::optional<Real>, 3> place;
    std::optional<cVector> eye;
    std::optional<Real> yawDeg;
    std::optional<Real> pitchDeg;
    std::optional<Real> distance;

    bool hasPlace() const { return place[0] || place[1] || place[2]; }
    cVector placeOr(const cVector& now) const {
        return {place[0].value_or(now.x()), place[1].value_or(now.y()), place[2].value_or(now.z())};
    }
    OkRotation rotationOr(const OkRotation& now) const {
        return {pitchDeg ? radians(*pitchDeg) : now.getPitch(),
                yawDeg ? radians(*yawDeg) : now.getYaw()};
    }
};

Real numberIn(const nlohmann::json& value, const std::string& name) {
    constexpr Real largest = 1e6f;
    if (!value.is_number() || !(std::abs(value.get<double>()) <= largest))
        throw InputError(name + " must be a number from -1000000 to 1000000.");
    return value.get<Real>();
}

OkCamera* cameraNamed(const nlohmann::json& name, const CameraRegistry& registry) {
    OkCamera* camera = name.is_string() ? registry.named(name) : nullptr;
    if (camera || name == ownViewerName) return camera;
    std::vector<std::string> names = registry.names();
    names.emplace_back(ownViewerName);
    throw InputError(fmt::format("There is no camera {}. The cameras are {}.",
                                 textOf(ExactJson(name)), fmt::join(names, ", ")));
}

ViewRequest readViewRequest(CPopView& view, const std::string& text) {
    if (text.size() > limits::lineBytes)
        throw InputError(fmt::format("The view is over {} letters long.", limits::lineBytes));
    const auto fields = nlohmann::json::parse(text, nullptr, false);
    if (!fields.is_object()) throw InputError("The view must be a JSON object.");
    ViewRequest request;
    const std::map<std::string, std::optional<Real>*> numbers = {
        {"x", &request.place[0]},         {"y", &request.place[1]},
        {"z", &request.place[2]},         {"yaw_deg", &request.yawDeg},
        {"pitch_deg", &request.pitchDeg}, {"distance", &request.distance}};
    for (const auto& [name, value] : fields.items()) {
        if (value.is_null()) continue;
        if (numbers.contains(name)) {
            *numbers.at(name) = numberIn(value, name);
        } else if (name == "camera") {
            request.camera = cameraNamed(value, CameraRegistry::of(*view.pgame()));
        } else if (name == "eye") {
            if (!value.is_array() || value.size() != 3)
                throw InputError("eye must be a list of three numbers.");
            request.eye = cVector{numberIn(value[0], name), numberIn(value[1], name),
                                  numberIn(value[2], name)};
        } else {
            throw InputError(
                "A view has camera, x, y, z, yaw_deg, pitch_deg, distance and eye, and no " + name +
                ".");
        }
    }
    return request;
}

cCritter* avatarSeenIn(const CPopView& view) {
    const CameraRegistry& registry = CameraRegistry::of(*view.pgame());
    const OkAvatar* avatar =
        registry.activeAvatar ? registry.activeAvatar.get() : registry.avatarFor(view.pcamera());
    return avatar ? avatar->getControlledObject() : nullptr;
}

OkRotation rotationOfViewer(const cCritter& viewer) {
    const UpFrame frame = viewer.upFrame();
    return frame.facing(viewer.attitudeTangent(), frame.facing(viewer.attitudeBinormal()).getYaw());
}

void poseOwnViewer(cCritterViewer& viewer, const ViewRequest& request) {
    if (request.eye) viewer.moveTo(*request.eye);
    if (!viewer.perspective() || (!request.yawDeg && !request.pitchDeg)) return;
    const OkRotation wanted = request.rotationOr(rotationOfViewer(viewer));
    viewer.setAttitude(viewer.upFrame().attitudeFor(wanted.getYaw() + pi, wanted.getPitch()));
}

void poseCamera(OkCamera& camera, const ViewRequest& request, const CameraRegistry& registry) {
    registry.refresh(camera);
    if (camera.isOrbit()) {
        camera.setOrbit(request.yawDeg.value_or(camera.orbitYawDeg()),
                        request.pitchDeg.value_or(camera.orbitPitchDeg()),
                        request.distance.value_or(camera.orbitDistance()));
    } else {
        // A reply that is passed back has every field, so only those that differ are acted on.
        const bool newDistance = request.distance && *request.distance != camera.viewDistance();
        if (request.eye) camera.placeAt(*request.eye);
        if (newDistance) camera.setViewDistance(*request.distance);
        registry.refresh(camera);
        const OkRotation wanted = request.rotationOr(camera.getRotation());
        if (wanted.getMatrix().column(2).distanceTo(camera.getRotation().getMatrix().column(2)) >
            1e-4f)
            camera.turnTo(wanted);
    }
    camera.cut();
    registry.refresh(camera);
}

} // namespace

void checkViewRequest(CPopView& view, const std::string& request) {
    readViewRequest(view, request);
}

void poseView(CPopView& view, const std::string& request) {
    ViewRequest wanted = readViewRequest(view, request);
    if (wanted.camera) view.setCamera(*wanted.camera);
    CameraRegistry& registry = CameraRegistry::of(*view.pgame());
    registry.choiceOf(view.index()).endBlend(view.pcamera());

    cCritter* avatar = avatarSeenIn(view);
    if (avatar && wanted.placeOr(avatar->position()) != avatar->position()) {
        if (avatar->pcarrier()) avatar->pcarrier()->removeRider(avatar);
        avatar->moveTo(wanted.placeOr(avatar->position()));
        avatar->setVelocity({});
    }
    if (!avatar && wanted.hasPlace() && !wanted.eye)
        wanted.eye = wanted.placeOr(view.pshownviewer()->position());
    if (view.pcamera())
        poseCamera(*view.pcamera(), wanted, registry);
    else
        poseOwnViewer(*view.pviewpointcritter(), wanted);
}

std::string describeView(CPopView& view) {
    const OkCamera* camera = view.pcamera();
    Json fields = {{"camera", camera ? camera->getName() : ownViewerName}};
    if (const cCritter* avatar = avatarSeenIn(view))
        for (const int axis : {0, 1, 2})
            fields[std::string(1, "xyz"[axis])] = avatar->position()[axis];
    const bool orbits = camera && camera->isOrbit();
    const OkRotation rotation =
        camera ? camera->getRotation() : rotationOfViewer(*view.pviewpointcritter());
    fields["yaw_deg"] = orbits ? camera->orbitYawDeg() : degrees(rotation.getYaw());
    fields["pitch_deg"] = orbits ? camera->orbitPitchDeg() : degrees(rotation.getPitch());
    fields["distance"] = camera ? camera->viewDistance() : 0.0f;
    if (!orbits)
        fields["eye"] =
            jsonOf(camera ? camera->getPosition() : view.pviewpointcritter()->position());
    return textOf(fields);
}

std::string describeEye(CPopView& view) {
    const OkRotation rotation = rotationOfViewer(*view.pshownviewer());
    return textOf(
        Json{{"position", jsonOf(view.pshownviewer()->position())},
             {"rotation_deg",
              {{"pitch", degrees(rotation.getPitch())}, {"yaw", degrees(rotation.getYaw())}}}});
}

} // namespace pop
