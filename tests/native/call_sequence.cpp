#include "call_sequence.hpp"

#include "collision/contact.hpp"
#include "crowds/avoider.hpp"
#include "crowds/separator.hpp"
#include "crowds/walls/slide_many.hpp"
#include "movement/bounce.hpp"
#include "movement/carry.hpp"
#include "movement/slide.hpp"
#include "navigation/flow_search.hpp"
#include "navigation/path_finder.hpp"
#include "tiles/maps.hpp"
#include "visibility/visibility.hpp"
#include "world/caster.hpp"
#include "world/lookups.hpp"
#include "world/outliner.hpp"
#include "world/rasterizer.hpp"
#include "world/snapshot/snapshots.hpp"

namespace gamemath::testing {
namespace {

constexpr int kMostCalls = 48;
constexpr int kRows = 8;

struct Broken {
  const char* promise;
};

void expect(bool kept, const char* promise) {
  if (!kept) throw Broken{promise};
}

bool isFinite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// Places and sizes are on a lattice of quarter tiles, so that shapes meet on corners, edges and one spot.
class Script {
 public:
  explicit Script(std::span<const std::uint8_t> bytes) : bytes_(bytes) {
    unit = pick({4.0, 4.0, 0.025, 1000.0 / 3});
    origin = Vec2{1, -1} * pick({0.0, 0.0, 7.3, 9999999.9});
  }

  [[nodiscard]] bool isOver() const { return at_ >= bytes_.size(); }
  int below(int limit) { return (isOver() ? 0 : bytes_[at_++]) % limit; }
  template <class T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(static_cast<int>(items.size()))];
  }

  double size() { return unit * pick({0.0, 1.0, 2.0, 2.0, 4.0, 4.0, 8.0, 1.25, 20.0, 1e-9}); }
  double signedSize() { return below(2) == 0 ? size() : -size(); }
  Vec2 way() { return {signedSize(), signedSize()}; }
  Vec2 corner() { return origin + Vec2{double(below(6)), double(below(6))} * (4 * unit); }
  Vec2 place() {
    const Vec2 near = corner();
    return below(2) == 0 ? near : near + way();
  }
  double angle() { return pick({0.0, 0.0, kPi / 2, kPi / 4, kPi, 1.0, 1e-13}); }

  Shape shape(PolygonBuilder& builder) {
    Shape shape{static_cast<Shape::Kind>(below(5)), place()};
    if (shape.kind == Shape::Kind::Circle || shape.kind == Shape::Kind::Capsule) shape.radius = size();
    if (shape.hasRotation()) shape.turn = turnOf(angle());
    if (shape.kind == Shape::Kind::Polygon) {
      std::vector<Vec2> outline(1 + below(6));
      for (Vec2& point : outline) point = way();
      shape.polygon = &headerOf<Polygon>(builder.fromOutline(outline));
    } else if (shape.kind != Shape::Kind::Circle) {
      shape.size = way();
    }
    return shape;
  }

  double unit;
  Vec2 origin;

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t at_ = 0;
};

template <class Real>
struct Crowd {
  std::array<Real, kRows> x{}, y{}, vx{}, vy{}, width{}, height{};
  bool round = true;

  void respawn(Script& script) {
    round = script.below(2) == 0;
    for (int row = 0; row < kRows; ++row) {
      const Vec2 place = script.place();
      x[row] = place.x;
      y[row] = place.y;
      width[row] = round ? script.size() : script.signedSize();
      height[row] = script.signedSize();
    }
  }
  void aim(Script& script) {
    for (int row = 0; row < kRows; row += 2) {
      const Vec2 way = script.way();
      vx[row] = vx[row + 1] = way.x;
      vy[row] = vy[row + 1] = way.y;
    }
  }
  MovingSet rows() {
    const Set set{kRows,
                  round,
                  Column::of(x.data()),
                  Column::of(y.data()),
                  Column::of(width.data()),
                  round ? Column{} : Column::of(height.data())};
    return {set, Column::of(vx.data()), Column::of(vy.data()), 1};
  }
  void check() const {
    for (int row = 0; row < kRows; ++row)
      expect(isFinite({x[row], y[row]}) && isFinite({vx[row], vy[row]}), "a row stays finite");
  }

  friend bool operator==(const Crowd&, const Crowd&) = default;
};

class Game {
 public:
  explicit Game(std::span<const std::uint8_t> bytes) : script_(bytes) {}

  void play() {
    for (int calls = 0; calls < kMostCalls && !script_.isOver(); ++calls) failureOf([&] { call(); });
  }

 private:
  void call() {
    switch (script_.below(12)) {
      case 0:
      case 1:
        return add();
      case 2:
        return addTiles();
      case 3:
        return edit();
      case 4:
      case 5:
        return move();
      case 6:
        return ask();
      case 7:
        return update();
      case 8:
        return walk(floats_);
      case 9:
        return walk(doubles_);
      case 10:
        return navigate();
      default:
        return rollBack();
    }
  }

  Body& anyBody() { return world_.at(1 + script_.below(1 + world_.store().slots())); }

  void add() {
    const int traits = script_.below(16);
    world_.add({.shape = script_.shape(builder_), .traits = {traits < 10, traits % 8 == 7, traits % 8 == 6}});
  }

  std::uint32_t anyTile() {
    const std::uint32_t kind =
        script_.pick({0U, 0U, 0U, kBlock, kBlock, kBlock, kSlope, kPlatform, kRubble, kPole});
    return kind > kBlock ? kind + script_.below(8) * kFlipDiagonal : kind;
  }

  void addTiles() {
    const int columns = 1 + script_.below(4);
    std::vector<std::uint32_t> tiles(columns * (1 + script_.below(4)));
    for (std::uint32_t& tile : tiles) tile = anyTile();
    addMap(world_, defineMap(tiles, columns, Vec2{4, 4} * script_.unit), script_.corner());
  }

  void edit() {
    Body& body = anyBody();
    const int edit = script_.below(5);
    if (edit == 0) return world_.remove(body);
    if (edit == 1) return world_.setPosition(body, script_.place());
    if (body.map != nullptr) {
      const int cell = script_.below(16);
      return world_.setTile(body.id, cell % 4, cell / 4, anyTile());
    }
    if (edit == 2) return world_.setRotation(body, script_.angle());
    world_.setShape(body, {script_.shape(builder_)});
  }

  void move() {
    Body& body = anyBody();
    const Vec2 way = script_.way();
    const int how = script_.below(6);
    if (how == 0 || body.map != nullptr) {
      moveAndCarry(world_, body, way, script_.pick({0.0, 0.0, 0.03}), kAllLayers, carry_, workspace_);
    } else if (how == 1) {
      const Bounce bounce = moveAndBounce(world_, body, way, 1, {.maxHits = 4}, workspace_);
      expect(isFinite(bounce.velocity), "a bounce is finite");
    } else {
      const SlideOptions options{.up = script_.pick<Vec2>({{0, -1}, {0, -1}, {}, {1, 1}}),
                                 .maxSlope = script_.pick({kPi / 4, 0.9, 0.0}),
                                 .snap = script_.size(),
                                 .step = script_.size(),
                                 .move = {.sensors = how == 2}};
      expect(isFinite(moveAndSlide(world_, body, way, 1, options, workspace_).velocity), "a slide is finite");
    }
    expect(isFinite(body.shape.position), "a body stays finite");
  }

  void ask() {
    const Shape shape = script_.shape(builder_);
    const Vec2 way = script_.way();
    const Filter all;
    const auto hit = Cast(world_, all, shape, way).first();
    expect(!hit || (between(hit->t, 0, 1) && isFinite(hit->point) && near(length(hit->normal), 1)),
           "a sweep's hit");
    Cast::ray(world_, all, shape.position, shape.position + way).all(castHits_);
    lookups_.overlapping(world_, all, shape);
    lookups_.nearest(world_, all, shape.position, 3, kInfinity);
    outliner_.run(world_, all, bounds(shape));
    visibility_.from(world_, all, shape.position, 20 * script_.unit);
  }

  void update() {
    tracker_.update(world_, contactWorkspace_);
    const auto& contacts = tracker_.contacts();
    for (int k = 0; k < contacts.a.size(); ++k) {
      expect(contacts.depth[k] >= 0 && near(length({contacts.normalX[k], contacts.normalY[k]}), 1),
             "a contact has a depth and a unit normal");
    }
  }

  template <class Real>
  void walk(Crowd<Real>& crowd) {
    if (script_.below(2) == 0) crowd.respawn(script_);
    crowd.aim(script_);
    const MovingSet rows = crowd.rows();
    const int how = script_.below(4);
    if (how == 0 && crowd.round) avoider_.run(rows.set, rows.vx, rows.vy, Column::of(1.0), rows.dt);
    if (how == 1) separator_.run(rows.set, Column::of(1.0), 2, 1);
    crowd.check();
    for (int frame = 0; frame < 2; ++frame) {
      Crowd<Real> afresh = crowd;
      slider_.slide(world_, grids_, {}, rows, workspace_);
      WallGrids none;
      slider_.slide(world_, none, {}, afresh.rows(), workspace_);
      crowd.check();
      expect(crowd == afresh, "baked walls change no answer");
    }
  }

  void navigate() {
    using namespace navigation;
    const double side = script_.unit * script_.pick({4.0, 2.0, 3.0});
    const Layout layout{script_.origin, {side, side}, {6, 6}};
    const auto& marks = rasterizer_.run(world_, {.oneWay = false}, {layout.origin, layout.tileSize, 6, 6});
    const std::vector<std::uint32_t> tiles(marks.begin(), marks.end());
    const std::array costs{TileCost{0, 1}};
    NavGrid grid;
    grid.fill(layout, {layout.box(), tiles, rasterizer_.coverage(), rasterizer_.outlines()}, {costs});
    const int cell = script_.below(36);
    grid.setTile({cell % 6, cell / 6}, script_.below(2));

    const std::array ends{script_.place(), script_.place()};
    const int how = script_.below(8);
    const PathOptions options{script_.size(), how != 0, how % 2 == 1, how > 4};
    const bool found = pathFinder_.find(grid, ends[0], ends[1], options);
    expect(!found || std::isfinite(pathFinder_.length()), "a path is finite");
    expect(options.closest || found == pathFinder_.canReach(grid, ends[0], ends[1], options.radius),
           "canReach agrees with findPath");
    flowSearch_.fill(field_, grid, ends, {options.radius, options.diagonal, kInfinity, options.closest});
    const MovingSet rows = floats_.rows();
    field_.steer(rows.set, Column::of(script_.size()), rows.vx, rows.vy, how % 2);
    floats_.check();
    expect(isFinite(field_.directionAt(script_.place())), "a direction is finite");
  }

  void rollBack() {
    if (saved_.empty() || script_.below(2) == 0) {
      const auto& bytes = snapshots_.save();
      saved_.assign(bytes.begin(), bytes.end());
      return;
    }
    expect(!failureOf([&] { snapshots_.restore(saved_, builder_); }), "a snapshot opens");
    expect(std::ranges::equal(snapshots_.save(), saved_), "a restored world saves the same bytes");
  }

  Script script_;
  World world_;
  ContactTracker tracker_;
  Snapshots snapshots_{world_, tracker_};
  std::vector<std::uint8_t> saved_;
  WallGrids grids_;
  Crowd<float> floats_;
  Crowd<double> doubles_;

  PolygonBuilder builder_;
  ContactTracker::Workspace contactWorkspace_;
  MoveWorkspace workspace_;
  Carry carry_;
  CastHits castHits_;
  Lookups lookups_;
  Outliner outliner_;
  Visibility visibility_;
  Avoider avoider_;
  Separator separator_;
  CrowdSlider slider_;
  Rasterizer rasterizer_;
  navigation::PathFinder pathFinder_;
  navigation::FlowSearch flowSearch_;
  navigation::FlowField field_;
};

}  // namespace

const char* playCalls(std::span<const std::uint8_t> bytes) {
  try {
    Game(bytes).play();
  } catch (Broken broken) {
    return broken.promise;
  }
  return nullptr;
}

}  // namespace gamemath::testing
