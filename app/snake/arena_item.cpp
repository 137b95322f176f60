#include "app/snake/arena_item.h"

#include "core/session/snake/snake_session.h"
#include "resources/art/arena_art.h"
#include "resources/theme/drawing.h"

#include <QStyleOptionGraphicsItem>

namespace serpentine {
namespace {

// In pixels a cell.
constexpr qreal smallestPlayableCell = 7;
constexpr qreal followedCell = 14;

constexpr qreal fadeSeconds = 0.8;
/// An eaten item stays until the head is this far into its cell.
constexpr qreal swallowShare = 0.7;

} // namespace

ArenaItem::ArenaItem(const snake::SnakeSession& session)
    : session_(session), arena_(session.arena()), figures_(session.players().size()) {
    setFlag(ItemUsesExtendedStyleOption);
    // Snakes that died before this item existed have faded already.
    poseSnakes(fadeSeconds);
}

void ArenaItem::layOut(const QRectF& area, qreal pixelRatio, const Theme& theme) {
    prepareGeometryChange();
    area_ = area;
    theme_ = theme;
    const Size size = session_.arena().tiles.size();
    geometry_ = BoardGeometry::fitted(size, area.adjusted(6, 6, -6, -6), pixelRatio);
    map_.reset();
    if (geometry_.cellSize < smallestPlayableCell && session_.lineup().people == 1) {
        const QRectF corner(
            {}, QSizeF(size.width, size.height).scaled(area.size() / 4, Qt::KeepAspectRatio));
        map_ = BoardGeometry::fitted(size, corner.translated(6, 6), pixelRatio);
        geometry_ = {size, {}, std::round(followedCell * pixelRatio) / pixelRatio, pixelRatio};
    }
    drawGround();
    itemSprites_.clear();
    snakePainter_ = SnakePainter(geometry_, theme);
    aimCamera();
    painted_ = occupiedArea();
}

void ArenaItem::drawGround() {
    arena_.tiles = session_.world().tiles();
    terrainStamp_ = session_.world().terrain().stamp();
    const auto paintGround = [this](QPainter& painter, const QRectF& whole) {
        paintArena(painter, arena_, map_.value_or(geometry_), theme_, whole);
    };
    const QSizeF size = map_ ? map_->bounds().size() + QSizeF(14, 14) : area_.size();
    ground_ = rasterised(size, geometry_.pixelRatio, paintGround, theme_.window);
    update();
}

void ArenaItem::glide(qreal seconds, qreal share) {
    share_ = share;
    if (terrainStamp_ != session_.world().terrain().stamp() && !area_.isEmpty())
        drawGround();
    poseSnakes(seconds);
    aimCamera();
    const QRectF occupied = occupiedArea();
    update(map_ ? area_ : occupied | painted_);
    painted_ = occupied;
}

void ArenaItem::setTags(const QStringList& tags) {
    if (std::exchange(tags_, tags) != tags)
        update();
}

void ArenaItem::poseSnakes(qreal seconds) {
    const snake::World& world = session_.world();
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const snake::Snake& snake = world.snakes()[index];
        Figure& figure = figures_[index];
        figure.track.clear();
        for (const snake::Segment& segment : snake.body)
            figure.track.push_back({segment.cell, segment.heading});
        const qreal behind = snake.alive && world.ticks() > 0 ? 1 - share_ : 0;
        const bool tailMoves = snake.alive && snake.vacated;
        if (tailMoves)
            figure.track.push_back({snake.vacated->cell, snake.vacated->heading});
        figure.pose = {figure.track, behind, snake.length() - 1 + (tailMoves ? behind : 0),
                       snake.heading};
        // A dead rival is no obstacle, so it goes; the snakes that end a round stay on show.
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
    const SnakePose& pose = figures_.front().pose;
    const QPointF wanted = area_.center() - snakePainter_.pointAt(pose, pose.head);
    const QSizeF slack = area_.size() - geometry_.bounds().size();
    const auto within = [](qreal offset, qreal room) {
        return std::round(room > -12 ? room / 2 : std::clamp(offset, room - 6, 6.0));
    };
    camera_ = {within(wanted.x(), slack.width()), within(wanted.y(), slack.height())};
}

QRectF ArenaItem::occupiedArea() const {
    QRect cells;
    const auto include = [&cells](Cell cell) { cells |= QRect(cell.x - 1, cell.y - 1, 3, 3); };
    for (const Figure& figure : figures_)
        if (figure.opacity > 0)
            for (const TrackCell& part : figure.track)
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
    painter->save();
    if (map_) {
        painter->fillRect(exposed, theme_.window);
        painter->translate(camera_);
        paintArena(*painter, arena_, geometry_, theme_, exposed.translated(-camera_));
    } else {
        painter->drawPixmap(exposed, ground_, {exposed.topLeft() * ratio, exposed.size() * ratio});
    }
    // A snake that wraps slides out of sight at the edge.
    painter->setClipRect(geometry_.bounds().toAlignedRect(), Qt::IntersectClip);
    paintItems(*painter);
    for (int player = 0; const Figure& figure : figures_) {
        const SnakeLook look{player,
                             session_.world().snakes()[static_cast<std::size_t>(player)].alive};
        painter->setOpacity(figure.opacity);
        if (figure.opacity > 0)
            snakePainter_.paint(*painter, figure.pose, look);
        ++player;
    }
    painter->restore();
    paintTags(*painter);
    if (map_)
        paintMap(*painter);
}

void ArenaItem::paintItems(QPainter& painter) {
    const auto paintOne = [&](snake::Item item, Cell cell) {
        QPixmap& sprite = itemSprites_[item];
        // On a crowded board fruit is drawn larger than its cell, or it would be hard to find.
        const qreal side = std::max(geometry_.cellSize, 11.0);
        if (sprite.isNull())
            sprite = rasterised({side, side}, geometry_.pixelRatio,
                                [item](QPainter& to, QRectF area) { paintItem(to, area, item); });
        painter.drawPixmap(geometry_.centreOf(cell) - QPointF(side, side) / 2, sprite);
    };
    for (const snake::Event& event : session_.world().events())
        if (event.type == snake::Event::Type::Ate && share_ < swallowShare)
            paintOne(event.item, event.cell);
    for (const snake::PlacedItem& item : session_.world().items()) {
        paintOne(item.item, item.cell);
        if (item.lifetime == 0)
            continue;
        const qreal left = (item.ticksLeft - share_) / item.lifetime;
        const UnitSquare square(painter, geometry_.rectOf(item.cell));
        painter.setPen(roundPen(theme_.text, 0.22));
        painter.drawArc(QRectF(-1.15, -1.15, 2.3, 2.3), 90 * 16, qRound(left * 360 * 16));
    }
}

void ArenaItem::paintTags(QPainter& painter) const {
    for (int player = 0; player < tags_.size(); ++player) {
        const QPointF head =
            centreOf(figures_[static_cast<std::size_t>(player)].track.front().cell);
        const qreal height = std::max(geometry_.cellSize, 20.0);
        const QPainterPath text = centredText(tags_[player], painter.font(), height * 0.55);
        QRectF tag(0, 0, text.boundingRect().width() + height * 0.7, height);
        const qreal lift = geometry_.cellSize + height / 2;
        tag.moveCenter(head + QPointF(0, head.y() > lift + height ? -lift : lift));
        tag.moveLeft(qMax(0.0, qMin(tag.left(), area_.right() - tag.width())));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(ink);
        painter.setBrush(snakeColour(player));
        painter.drawRoundedRect(tag, height / 3, height / 3);
        painter.fillPath(text.translated(tag.center()), ink);
    }
}

void ArenaItem::paintMap(QPainter& painter) const {
    painter.setOpacity(0.85);
    painter.drawPixmap(0, 0, ground_);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme_.danger, 6));
    for (const snake::PlacedItem& item : session_.world().items())
        painter.drawPoint(map_->centreOf(item.cell));
    painter.setPen(QPen(theme_.text, 1));
    painter.setBrush(Qt::NoBrush);
    const QRect seen = geometry_.cellsIn(area_.translated(-camera_));
    painter.drawRect(map_->rectOf({seen.left(), seen.top()}) |
                     map_->rectOf({seen.right(), seen.bottom()}));
}

} // namespace serpentine
