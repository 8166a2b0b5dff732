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

/// The list of all the critters in one game. (*Biota* means the living things of a place.) It owns
/// them, and deletes them. The player, if it is onscreen, is at index 0. Critters are updated from
/// the first index to the last and drawn in reverse, so in 2D a low index is on top.
class cBiota : public pop::Managed, private pop::Owner {
public:
    static constexpr int NOINDEX = -1;

    ~cBiota() override;
    cBiota(const cBiota&) = delete;
    cBiota& operator=(const cBiota&) = delete;

    void Serialize(CArchive& ar) override;

    /// The game that these critters belong to. It is never null.
    cGame* pgame() const;
    /// The game's border, which is the box that holds its world.
    const cRealBox& border() const { return _border; }
    /// The game's player. It is never null: if the player is deleted, a default one replaces it.
    cCritter* player();

    /// Returns the critters of a class and its subclasses, in order of index, as in
    /// `for (cCritterCoin* pcoin : pbiota()->all<cCritterCoin>())`. The loop may delete any
    /// critter. It does not visit critters that are added while it runs.
    template <class Critter = cCritter> pop::CritterRange<Critter> all() const {
        return pop::CritterRange<Critter>(*this);
    }
    /// The start of a loop over every critter. It allows `for (cCritter* pcritter : *pbiota())`,
    /// which is the same as a loop over all().
    pop::CritterRange<cCritter>::Iterator begin() const { return all().begin(); }
    /// The iterator that marks the end of a loop over every critter.
    pop::CritterRange<cCritter>::Iterator end() const { return {}; }

    /// The number of critters in the list. A new critter is not counted until the game has
    /// processed its requests, which is after each tick's collisions.
    int GetSize() const;
    /// The critter at an index from 0 to GetSize() - 1. NOINDEX gives null.
    cCritter* GetAt(int index) const;
    /// The critter at an index from 0 to GetSize() - 1, as GetAt gives it. NOINDEX gives null.
    cCritter* operator[](int index) const { return GetAt(index); }
    /// The index of a critter, or NOINDEX if it is not in the list, or not yet.
    int _index(const cCritter* pcritter) const;
    /// The critter with this id, or null if there is none. It also finds a new critter that is
    /// still waiting to be put in the list.
    cCritter* findById(int id) const;
    /// Counts the critters of a class, as in `count(RUNTIME_CLASS(cCritterBullet))`. New critters
    /// that are still waiting to be put in the list are not counted.
    int count(CRuntimeClass* pclass = cCritter::GetThisClass(),
              BOOL includesubclasses = TRUE) const;

    /// The distance between the centres of two critters.
    Real distance(cCritter* pfrom, cCritter* pto) const {
        return distanceAndDirection(pfrom, pto)._distance;
    }
    /// The unit vector that points from `pfrom` toward `pto`.
    cVector direction(cCritter* pfrom, cCritter* pto) const {
        return distanceAndDirection(pfrom, pto)._direction;
    }
    /// Returns both the distance and the unit direction from `pfrom` to `pto`.
    cDistanceAndDirection distanceAndDirection(cCritter* pfrom, cCritter* pto) const;

    // Finding critters.
    /// Returns the critter of this class that is nearest to `pcenter`, other than `pcenter` itself,
    /// or null if there is none. In a tie, the lowest index wins.
    cCritter* pickClosestCritter(cCritter* pcenter,
                                 CRuntimeClass* pclass = cCritter::GetThisClass(),
                                 BOOL includesubclasses = TRUE) const;
    /// Of the critters that contain the point, returns the one with the lowest index, which in 2D
    /// is on top. Returns null if there is none.
    cCritter* pickLowestIndexTouched(const cVector& point) const;
    /// Of the critters that contain the point, returns the one whose centre is nearest to it.
    /// Returns null if there is none.
    cCritter* pickClosestTouched(const cVector& point) const;
    /// Of the critters that the line passes through, returns the one whose centre is nearest to the
    /// line. Returns null if there is none.
    cCritter* pickClosestTouched(const cLine& line) const;
    /// Of the critters that the line passes through, other than `pignore`, returns the first along
    /// the line. Returns null if there is none.
    cCritter* pickTopTouched(const cLine& line, cCritter* pignore = nullptr) const;
    /// Of the critters of this class in a cone of vision, returns the one that is nearest to the
    /// line, or null if there is none. The cone starts at the line's origin, points along it, and
    /// is `visionangle` radians wide in all. `pcenter` is left out.
    cCritter* pickClosestAhead(const cLine& line, cCritter* pcenter, Real visionangle = pop::pi / 4,
                               CRuntimeClass* pclass = cCritter::GetThisClass(),
                               BOOL includesubclasses = TRUE) const;
    /// Returns the other critters whose centres are within `radius` of the centre of `pcenter`, in
    /// order of index. It is fast enough for thousands of critters to call in every tick.
    cCritterArray neighbors(const cCritter* pcenter, Real radius,
                            CRuntimeClass* pclass = cCritter::GetThisClass(),
                            BOOL includesubclasses = TRUE) const;
    /// Returns the critters whose centres are within `radius` of a point, in order of index.
    cCritterArray neighbors(const cVector& point, Real radius,
                            CRuntimeClass* pclass = cCritter::GetThisClass(),
                            BOOL includesubclasses = TRUE) const;
    /// Returns all the other critters that `pcritter` is touching.
    cCritterArray touchArray(cCritter* pcritter) const;
    /// Returns all the critters that contain the point.
    cCritterArray touchArray(const cVector& point) const;

    /// Takes ownership of the critter, and deletes it later. It is put in the list at the next
    /// processServiceRequests, or at once with `immediateadd`. You probably want cGame::add, which
    /// also gives it the game's border and wrapflag.
    void Add(cCritter* pcritter, BOOL immediateadd = FALSE);
    /// Queues a request about `pclient` for the next processServiceRequests. The request is
    /// "delete_me", "add_me", "move_to_front", "replicate", "spawn" or "zap".
    void addServiceRequest(cCritter* pclient, const CString& request);
    /// Carries out the queued requests: first the deletions, and then the rest in order. The game
    /// calls it in each tick, after the collisions. Returns FALSE if any critter that made a
    /// request was deleted or had left the game.
    BOOL processServiceRequests();
    /// Deletes all the critters of a class and its subclasses, except the player. It calls
    /// processServiceRequests, so it acts at once.
    void purgeCritters(CRuntimeClass* pclass = cCritter::GetThisClass());
    /// Deletes every critter except the player. It calls processServiceRequests, so it acts at
    /// once.
    void purgeNonPlayerCritters() { purgeCritters(); }
    /// Deletes every critter except the player and the walls. It calls processServiceRequests, so
    /// it acts at once.
    void purgeNonPlayerNonWallCritters();

    // The phases of a tick, and drawing. The game calls these for you.
    /// Calls feellistener on every critter, so that its listener reads the input.
    void feellistener(Real dt);
    /// Calls move on every critter except the game's focus, such as one that is being dragged. The
    /// player moves even if it is the focus.
    void move(Real dt);
    /// Calls update on every critter, which applies its forces.
    void update(CPopView* pactiveview, Real dt);
    /// Calls animate on every critter, which turns it and animates its sprite.
    void animate(Real dt);
    /// Draws every visible critter, from the last index to the first.
    void draw(cGraphics* pgraphics, int drawflags);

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
    // Empty lists that keep their capacity, so that processServiceRequests allocates nothing.
    std::vector<pop::Ref<cCritter>> _sparedeletions;
    std::vector<Request> _sparerequests;
};
