#pragma once

#include "framework/core/critter.h"
#include "framework/core/critterarray.h"
#include "framework/core/critterrange.h"

#include <functional>

namespace pop {
class NeighbourCache;
class CritterList;
class World;
} // namespace pop

/// All the critters of one game, which it owns. An onscreen player is at index 0. Ticks run up
/// the indices, and drawing runs down them, so in 2D a low index is on top.
class cBiota : public pop::Managed, private pop::Owner {
public:
    static constexpr int NOINDEX = -1;

    ~cBiota() override;
    cBiota(const cBiota&) = delete;
    cBiota& operator=(const cBiota&) = delete;

    void Serialize(CArchive& ar) override;

    cGame* pgame() const;                              ///< never null
    const cRealBox& border() const { return _border; } ///< its game's
    /// Never null: a default player takes the place of a deleted one.
    cCritter* player();

    /// The critters of a class and its subclasses, in order of index, as in
    /// `for (cCritterCoin* pcoin : pbiota()->all<cCritterCoin>())`. The loop may delete any
    /// critter. It does not come to those that are added while it runs.
    template <class Critter = cCritter> pop::CritterRange<Critter> all() const {
        return pop::CritterRange<Critter>(*this);
    }
    /// These two allow `for (cCritter* pcritter : *pbiota())`, which is the same as a loop over
    /// all().
    pop::CritterRange<cCritter>::Iterator begin() const { return all().begin(); }
    pop::CritterRange<cCritter>::Iterator end() const { return {}; } ///< follows the last critter

    int GetSize() const; ///< how many critters have joined
    /// Null for NOINDEX.
    cCritter* GetAt(int index) const;
    cCritter* operator[](int index) const { return GetAt(index); } ///< the same as GetAt
    int _index(const cCritter* pcritter) const; ///< NOINDEX for one that has not joined
    /// The critter with this id, even one that has yet to join. Null if there is none.
    cCritter* findById(int id) const;
    /// How many that have joined are of the class.
    int count(CRuntimeClass* pclass = cCritter::GetThisClass(),
              BOOL includesubclasses = TRUE) const;

    /// Between their centres.
    Real distance(cCritter* pfrom, cCritter* pto) const {
        return distanceAndDirection(pfrom, pto)._distance;
    }
    /// A unit vector.
    cVector direction(cCritter* pfrom, cCritter* pto) const {
        return distanceAndDirection(pfrom, pto)._direction;
    }
    /// Both at once.
    cDistanceAndDirection distanceAndDirection(cCritter* pfrom, cCritter* pto) const;

    // Each pick gives null if it finds nothing.
    /// The nearest other one of the class. Of equals, it is the first.
    cCritter* pickClosestCritter(cCritter* pcenter,
                                 CRuntimeClass* pclass = cCritter::GetThisClass(),
                                 BOOL includesubclasses = TRUE) const;
    /// The one that is on top at the point, in 2D.
    cCritter* pickLowestIndexTouched(const cVector& point) const;
    /// Of those at the point, the one whose centre is nearest.
    cCritter* pickClosestTouched(const cVector& point) const;
    /// Of those on the line, the one whose centre is nearest to it.
    cCritter* pickClosestTouched(const cLine& line) const;
    /// The first that the line touches, going along it.
    cCritter* pickTopTouched(const cLine& line, cCritter* pignore = nullptr) const;
    /// The nearest to the line, of those within half of `visionangle` of it.
    cCritter* pickClosestAhead(const cLine& line, cCritter* pcenter, Real visionangle = pop::pi / 4,
                               CRuntimeClass* pclass = cCritter::GetThisClass(),
                               BOOL includesubclasses = TRUE) const;
    /// The others whose centres are within `radius` of this critter's, in order of index. It is
    /// quick enough for each of thousands of critters to ask in every tick.
    cCritterArray neighbors(const cCritter* pcenter, Real radius,
                            CRuntimeClass* pclass = cCritter::GetThisClass(),
                            BOOL includesubclasses = TRUE) const;
    /// All whose centres are within `radius` of a point, in order of index.
    cCritterArray neighbors(const cVector& point, Real radius,
                            CRuntimeClass* pclass = cCritter::GetThisClass(),
                            BOOL includesubclasses = TRUE) const;
    cCritterArray touchArray(cCritter* pcritter) const;   ///< the others that it touches
    cCritterArray touchArray(const cVector& point) const; ///< those that are at the point

    /// Adopts the critter. It joins at the next request pass, or at once.
    void Add(cCritter* pcritter, BOOL immediateadd = FALSE);
    /// The requests are "delete_me", "add_me", "move_to_front", "replicate", "spawn" and "zap".
    void addServiceRequest(cCritter* pclient, const CString& request);
    /// Deletions first, then the rest in order. Returns FALSE if a client has gone.
    BOOL processServiceRequests();
    // These run a request pass at once. They never delete the player.
    /// Deletes all of a class and its subclasses.
    void purgeCritters(CRuntimeClass* pclass = cCritter::GetThisClass());
    void purgeNonPlayerCritters() { purgeCritters(); } ///< deletes all but the player
    void purgeNonPlayerNonWallCritters();              ///< deletes all but the player and the walls

    // The phases of a step, each over all the critters.
    void feellistener(Real dt);                     ///< each hears its listener
    void move(Real dt);                             ///< each moves, but for the focus
    void update(CPopView* pactiveview, Real dt);    ///< each feels its forces
    void animate(Real dt);                          ///< each turns, and animates its sprite
    void draw(cGraphics* pgraphics, int drawflags); ///< the last is drawn first

private:
    friend class cCollider;
    friend class cCritter;
    friend class cGame;
    friend class CPopDoc;
    friend class pop::CritterCursor;
    friend class pop::World;

    enum class Service : std::uint8_t { add, moveToFront, replicate, spawn, zap };
    struct Request {
        pop::Ref<cCritter> client;
        Service service = Service::add;

        void Serialize(CArchive& ar);
    };

    explicit cBiota(pop::World& world);
    void forget(pop::Managed& object) override;
    void expel(cCritter& critter);
    void expelAllBut(const std::function<bool(cCritter*)>& spared);
    void beginTick();
    void requestDeletion(cCritter& client);
    void serve(cCritter& client, Service service);
    void setPlayer(cCritter& player, bool onscreen);
    bool isPlayerOnscreen();
    void clear();
    std::vector<cCritter*> everyone() const;
    std::vector<cCritter*> loadCritters(CArchive& ar);

    pop::World& _world;
    const cRealBox& _border;
    std::unique_ptr<pop::CritterList> _pcritters;
    std::unique_ptr<pop::NeighbourCache> _pneighbours;
    pop::Ref<cCritter> _pplayer;
    pop::Ref<cCritter> _pfocus;
    Real _boxesdt = 0; ///< the length of this tick, if a box is waiting to make its move
    std::vector<pop::Ref<cCritter>> _deletions;
    std::vector<Request> _requests;
    // Empty lists with room in them, so that a request pass allocates nothing.
    std::vector<pop::Ref<cCritter>> _sparedeletions;
    std::vector<Request> _sparerequests;
};
