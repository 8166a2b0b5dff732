// How an archive holds the fields that POP_FIELDS lists. The format is in docs/files.md.
#pragma once

#include "framework/base/archive.h"
#include "framework/base/fields.h"

#include <deque>

namespace pop {

/// One archive's dealings with listed fields. Each field is stored after its name and a description
/// of its type, so a class may gain, lose and reorder fields between a save and a load.
class SavedFields {
public:
    explicit SavedFields(CArchive& archive) : _archive(archive) {}

    void store(CObject& object);
    /// Does nothing unless fields come next in the archive.
    void load(CObject& object);
    /// Reads an archive of version 1 or 2, which has no names: the values follow what a Serialize
    /// wrote, in the order of the lists. It goes on from the field at index `first`, through those
    /// that follow this class's Serialize, or with null through all. Returns the next index.
    std::size_t loadUnnamed(CObject& object, std::size_t first, const std::type_info* serializer);

private:
    class Writer;
    class Reader;
    struct Heading {
        std::string qualifiedName;
        std::string type;
    };

    const std::string& describe(const FieldType& type);
    const Heading* takeHeading();
    void skipValue();

    CArchive& _archive;
    std::map<const FieldName*, std::uint64_t> _numberByName; ///< of those stored so far, from 1
    std::deque<Heading> _headings;                           ///< of those loaded so far
    std::map<const FieldType*, std::string> _descriptions;
};

} // namespace pop
