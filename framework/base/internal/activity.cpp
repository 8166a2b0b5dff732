#include "framework/base/internal/activity.h"

#include "framework/base/object.h"

std::string pop::Activity::callbackName() const {
    const std::type_info* owner = method.owner ? method.owner : critter;
    const char* name = method.name ? method.name : phase;
    if (!name) return "";
    if (!owner) return name;
    return className(*owner) + "::" + name + (*name == '~' ? className(*owner) : "");
}
