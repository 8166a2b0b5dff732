#include "framework/base/fields.h"

#include "framework/base/internal/fields/copyfields.h"
#include "framework/base/internal/neverdestroyed.h"

#include <list>
#include <sstream>

namespace pop {

const FieldName* registerFields(const std::type_info& owner, const char* names, bool builtIn,
                                const std::type_info& serializer) {
    static NeverDestroyed<std::list<std::vector<FieldName>>> classes;
    static int count = 0;
    std::vector<FieldName>& fields = (*classes).emplace_back();
    std::istringstream list(names);
    bool later = false;
    for (std::string name; std::getline(list >> std::ws, name, ',');) {
        name = CString(name).TrimRight().str();
        later = later || name == "pop::addedLater";
        fields.push_back(
            {name, className(owner) + "::" + name, count++, builtIn, &serializer, later});
    }
    return fields.data();
}

void ClassAccess::listAllFields(CObject& object, FieldList& list) {
    object.popListFields(list);
}

const std::vector<ListedField>& FieldList::of(CObject& object) {
    _fields.clear();
    ClassAccess::listAllFields(object, *this);
    return _fields;
}

void copyListedFields(CObject& twin, CObject& original) {
    // Assigning a field never comes back here, so two lists serve every call.
    static NeverDestroyed<FieldList> twinList(FieldList::Scope::all);
    static NeverDestroyed<FieldList> originalList(FieldList::Scope::all);
    const std::vector<ListedField>& to = (*twinList).of(twin);
    const std::vector<ListedField>& from = (*originalList).of(original);
    for (std::size_t index = 0;
         index < std::min(to.size(), from.size()) && to[index].name == from[index].name; ++index)
        to[index].type->assign(to[index].address, from[index].address);
}

} // namespace pop
