#pragma once

#include "framework/document/popdoc.h"

#include <utility>

namespace pop {

/// Is told what every pop::Play does, for as long as it lives. The newest one is the one told.
class PlayObserver {
public:
    PlayObserver() : _outer(std::exchange(current, this)) {}
    virtual ~PlayObserver() { current = _outer; }
    PlayObserver(const PlayObserver&) = delete;
    PlayObserver& operator=(const PlayObserver&) = delete;

    virtual void beforeTick(CPopDoc& /*doc*/, const Input& /*input*/) {}
    virtual void afterTick(CPopDoc& /*doc*/) {}
    /// The document is about to be destroyed.
    virtual void ending(CPopDoc& /*doc*/) {}

    static inline PlayObserver* current = nullptr;

protected:
    /// The one that was being told before this.
    PlayObserver* outer() const { return _outer; }

private:
    PlayObserver* _outer;
};

} // namespace pop
