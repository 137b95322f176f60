#include "app/games/snake/arena_item.h"

#include "core/session/snake/snake_session.h"
#include "core/snake/rules/fog.h"
#include "resources/art/snake/starting_body.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

#include <QStyleOptionGraphicsItem>

namespace serpentine {
namespace {

// Cell sizes, in pixels.
constexpr qreal smallestPlayableCell = 7;
constexpr qreal followedCell = 14;

/// In pixels, around the map, and beyond the edge of an arena that the camera follows.
constexpr qreal mapMargin = 8;

constexpr qreal fadeSeconds = 0.8;
constexpr qreal reflectionOpacity = 0.72;
constexpr qreal ghostOpacity = 0.36;

} // namespace

ArenaItem::ArenaItem(const snake::SnakeSession& session, const Cast& cast,
                     const snake::SnakeSession* ghost)
    : session_(session), loneSeat_(session.lineup().people == 1 ? std::optional(0) : std::nullopt),
      cast_(cast), ghostGame_(ghost), figures_(session.world().snakes().size()) {
    setFlag(ItemUsesExtendedStyleOption);
    // Snakes that died before this item existed have faded already.
    poseSnakes(fadeSeconds);
}

void ArenaItem::forecastFrom(const snake::SnakeSession& confirmed, const QList<int>& ownSeats) {
    confirmed_ = &confirmed;
    loneSeat_ = ownSeats.size() == 1 ? std::optional(ownSeats.first()) : std::nullopt;
}

const snake::Snake& ArenaItem::fateOf(std::size_t index) const {
    const snake::Snake& shown = session_.world().snakes()[index];
    return shown.alive || !confirmed_ ? shown : confirmed_->world().snakes()[index];
}

void ArenaItem::layOut(const QRectF& area, const Surroundings& surroundings) {
    const qreal pixelRatio = surroundings.pixelRatio;
    prepareGeometryChange();
    area_ = area;
    frame_ = {.width = 0.8 * surroundings.frameWidth(), .verge = 0.35 * surroundings.frameWidth()};
    lawn_ = Lawn::of(surroundings.theme, surroundings.scenery.tint);
    const Size size = session_.arena().tiles.size();
    const QRectF room = area - (QMarginsF() + frame_.reach());
    geometry_ = BoardGeometry::fitted(size, room, pixelRatio);
    shown_ = geometry_.bounds();
    map_.reset();
    if (geometry_.cellSize < smallestPlayableCell && loneSeat_) {
        shown_ = room.toRect();
        geometry_ = {size, {}, std::round(followedCell * pixelRatio) / pixelRatio, pixelRatio};
        layOutMap();
    }
    const auto paintGround = [&](QPainter& painter, const QRectF& whole) {
        surroundings.paintBehind(painter, whole);
        if (!map_)
            return paintLitArena(painter, session_.arena(), geometry_, lawn_, frame_);
        painter.fillPath(frame_.outline(shown_), lawn_.grass.darker(220));
        paintGoldFrame(painter, frame_.outline(shown_), frame_.width, lawn_.theme);
    };
    ground_ = rasterised(area_.size(), pixelRatio, paintGround, surroundings.theme.window);
    fieldPainter_ = FieldPainter(geometry_, lawn_.theme, cast_.fruit());
    snakePainter_ = SnakePainter(geometry_, lawn_.theme);
    markers_.layOut(geometry_.cellSize, pixelRatio, lawn_.theme);
    aimCamera();
    painted_ = occupiedArea();
    update();
}

void ArenaItem::layOutMap() {
    const Size size = geometry_.size;
    const QRectF corner(
        {mapMargin, mapMargin},
        QSizeF(size.width, size.height).scaled(shown_.size() / 4, Qt::KeepAspectRatio));
    map_ = BoardGeometry::fitted(size, corner, geometry_.pixelRatio);
    mapPicture_ = rasterised((corner + (QMarginsF() + mapMargin)).size(), geometry_.pixelRatio,
                             [this](QPainter& painter, const QRectF& whole) {
                                 paintArena(painter, session_.arena(), *map_, lawn_, whole);
                             });
}

void ArenaItem::glide(qreal seconds, qreal share) {
    share_ = reducedMotion_ ? 1 : share;
    poseSnakes(seconds);
    poseGhost(seconds);
    aimCamera();
    const QRectF occupied = occupiedArea();
    update(map_ || hasScenery() || !markers().isEmpty() ? area_ : occupied | painted_);
    painted_ = occupied;
}

void ArenaItem::mark(const QList<SnakeMarkers::Marker>& markers) {
    if (markers_.show(markers))
        update();
}

/// A person's snake looks the way that it has been told to go, before it takes the step.
Direction ArenaItem::facingOf(int snake) const {
    const snake::Snake& body = session_.world().snakes()[snake];
    const auto& player = session_.players()[session_.world().field().ownerOf(snake)];
    if (!player.isPerson || player.turns.empty())
        return body.heading;
    return body.isReflection ? opposite(player.turns.front()) : player.turns.front();
}

void ArenaItem::pose(Figure& figure, const snake::World& world, int index, Direction facing) const {
    const snake::Snake& snake = world.snakes()[index];
    figure.track.clear();
    for (const snake::Segment& segment : snake.body)
        figure.track.push_back({segment.cell, segment.heading});
    const int length = snake.length() + addStartingBody(figure.track, world, index);
    if (snake.alive && snake.vacated)
        figure.track.push_back({snake.vacated->cell, snake.vacated->heading});
    const bool tailMoves = std::ssize(figure.track) > length && (snake.moved || snake.vacated);
    figure.pose = {
        figure.track, snake.moved ? 1 - share_ : 0, length - 1 + (tailMoves ? 1 - share_ : 0),
        facing,       figure.animator.face(),       figure.animator.bulges()};
}

void ArenaItem::poseGhost(qreal seconds) {
    if (!ghostGame_)
        return;
    const snake::Snake& snake = ghostGame_->world().snakes().front();
    // Once its recording has ended, the ghost fades out where it stands.
    const bool keepsUp = snake.alive && ghostGame_->ticks() == session_.ticks();
    if (keepsUp)
        pose(ghost_, ghostGame_->world(), 0, snake.heading);
    ghost_.opacity = keepsUp ? 1 : std::max(ghost_.opacity - seconds / fadeSeconds, 0.0);
}

void ArenaItem::poseSnakes(qreal seconds) {
    const snake::World& world = session_.world();
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const snake::Snake& snake = fateOf(index);
        Figure& figure = figures_[index];
        const Direction facing = facingOf(static_cast<int>(index));
        figure.animator.follow(snake, world, facing, seconds, reducedMotion_);
        pose(figure, world, static_cast<int>(index), facing);
        if (confirmed_ && !reducedMotion_)
            figure.correction.follow(figure.pose, snake.alive && world.ticks() > 0, seconds);
        // A dead snake is no obstacle, so it fades, unless its death ended the round.
        const bool endedRound =
            !session_.clockRuns() &&
            std::ranges::any_of(world.events(), [index](const snake::Event& event) {
                return event.type == snake::Event::Type::Died && std::cmp_equal(event.snake, index);
            });
        figure.opacity =
            snake.alive || endedRound ? 1 : std::max(figure.opacity - seconds / fadeSeconds, 0.0);
    }
}

void ArenaItem::aimCamera() {
    camera_ = {};
    if (!map_)
        return;
    const QPointF wanted =
        shown_.center() - shown_.topLeft() - snakePainter_.headOf(poseOf(*loneSeat_));
    const QSizeF slack = shown_.size() - geometry_.bounds().size();
    const auto within = [](qreal offset, qreal room) {
        return std::round(room > -2 * mapMargin ? room / 2
                                                : std::clamp(offset, room - mapMargin, mapMargin));
    };
    camera_ = shown_.topLeft() +
              QPointF(within(wanted.x(), slack.width()), within(wanted.y(), slack.height()));
}

bool ArenaItem::hasScenery() const {
    return session_.world().hasMovingHazards() || session_.arena().aim == snake::Aim::Exit;
}

QRectF ArenaItem::occupiedArea() const {
    QRect cells;
    const auto include = [&cells](Cell cell) { cells |= QRect(cell.x - 1, cell.y - 1, 3, 3); };
    for (const Figure& figure : figures_)
        if (figure.opacity > 0)
            for (const auto track : {figure.pose.track, figure.correction.echo().track})
                std::ranges::for_each(track, include, &TrackCell::cell);
    for (const TrackCell& part : ghost_.track)
        include(part.cell);
    for (const snake::PlacedItem& item : session_.world().items())
        include(item.cell);
    return geometry_.rectOf({cells.left(), cells.top()}) |
           geometry_.rectOf({cells.right(), cells.bottom()});
}

void ArenaItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                      QWidget* /*widget*/) {
    const QRectF exposed = option->exposedRect;
    const qreal ratio = geometry_.pixelRatio;
    const auto lit = lamps();
    painter->save();
    painter->drawPixmap(exposed, ground_, {exposed.topLeft() * ratio, exposed.size() * ratio});
    if (map_) {
        painter->setClipRect(shown_.toRect(), Qt::IntersectClip);
        painter->translate(camera_);
        paintArena(*painter, session_.arena(), geometry_, lawn_,
                   (exposed & shown_).translated(-camera_));
    }
    // A snake that wraps slides out of sight at the edge. A head may lean over the verge, except
    // in fog, where that would give it away.
    const QMarginsF verge = QMarginsF() + (lit.empty() ? frame_.verge : 0);
    painter->setClipRect((geometry_.bounds() + verge).toAlignedRect(), Qt::IntersectClip);
    const snake::World& world = session_.world();
    if (hasScenery())
        fieldPainter_.paintFixtures(*painter, world, share_, exposed.translated(-camera_));
    fieldPainter_.paintItems(*painter, world, share_);
    paintSnakes(*painter);
    fieldPainter_.paintPatrols(*painter, world, share_);
    if (!lit.empty())
        fieldPainter_.paintFog(*painter, lit, area_.translated(-camera_));
    painter->restore();
    markers_.paint(*painter, area_,
                   [this](int snake) { return snakePainter_.headOf(poseOf(snake)) + camera_; });
    if (map_ && lit.empty())
        paintMap(*painter);
}

std::vector<FieldPainter::Lamp> ArenaItem::lamps() const {
    std::vector<FieldPainter::Lamp> lamps;
    const QSizeF lap = geometry_.bounds().size();
    const int laps = session_.arena().edges == snake::Edges::Wrap ? 1 : 0;
    for (const auto& [cell, reach, snake] :
         lightsIn(session_.world().field(), std::max(session_.lineup().people, 1))) {
        const SnakePose* pose = snake ? &figures_[static_cast<std::size_t>(*snake)].pose : nullptr;
        const QPointF centre = pose ? snakePainter_.headOf(*pose) : geometry_.centreOf(cell);
        // In a wrapping arena, a head's light also wraps round the edges.
        const int spread = pose ? laps : 0;
        for (const Cell shift : CellRange({1 + 2 * spread, 1 + 2 * spread}))
            lamps.push_back({centre + QPointF((shift.x - spread) * lap.width(),
                                              (shift.y - spread) * lap.height()),
                             reach});
    }
    return lamps;
}

void ArenaItem::paintSnakes(QPainter& painter) {
    if (ghost_.opacity > 0) {
        painter.setOpacity(ghost_.opacity * ghostOpacity);
        snakePainter_.paint(painter, ghost_.pose, cast_.spareLook());
    }
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const snake::Snake& snake = fateOf(index);
        const Figure& figure = figures_[index];
        if (figure.opacity == 0)
            continue;
        if (const qreal echo = figure.correction.echoOpacity(); echo > 0) {
            painter.setOpacity(echo);
            snakePainter_.paintHeadless(painter, figure.correction.echo(),
                                        cast_.lookOf(static_cast<int>(index)));
        }
        painter.setOpacity(figure.opacity * (snake.isReflection ? reflectionOpacity : 1));
        snakePainter_.paint(painter, figure.pose,
                            cast_.lookOf(static_cast<int>(index), snake.alive));
        if (snake.alive)
            fieldPainter_.paintPetrified(painter, session_.world().snakes()[index]);
    }
    painter.setOpacity(1);
}

void ArenaItem::paintMap(QPainter& painter) const {
    painter.save();
    painter.translate(shown_.topLeft());
    painter.setOpacity(0.85);
    painter.drawPixmap(0, 0, mapPicture_);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(lawn_.theme.danger, 6));
    for (const snake::PlacedItem& item : session_.world().items())
        painter.drawPoint(map_->centreOf(item.cell));
    painter.setPen(QPen(lawn_.theme.text, 1));
    painter.setBrush(Qt::NoBrush);
    const QRect seen = geometry_.cellsIn(shown_.translated(-camera_));
    painter.drawRect(map_->rectOf({seen.left(), seen.top()}) |
                     map_->rectOf({seen.right(), seen.bottom()}));
    painter.restore();
}

} // namespace serpentine
