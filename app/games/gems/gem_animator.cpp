#include "app/games/gems/gem_animator.h"

#include <QGraphicsScene>
#include <QtMath>

#include <algorithm>
#include <ranges>

namespace serpentine {
namespace {

using gems::Piece;

// Times are in seconds, and gravity is in cells per second squared.
constexpr qreal slideTime = 0.14;
constexpr qreal fadeTime = 0.18;
constexpr qreal bounceTime = 0.09;
constexpr qreal digTime = 0.45;
constexpr qreal gravity = 75;

QPointF pointOf(Cell cell) {
    return QPoint(cell.x, cell.y);
}

qreal eased(qreal share) {
    return 1 - std::pow(1 - share, 2.4);
}

} // namespace

void GemAnimator::layOut(const BoardGeometry& geometry, const Theme& theme) {
    geometry_ = geometry;
    sprites_ = PieceSprites(geometry, theme);
    for (const Cell cell : items_.cells()) {
        if (const Item& item = items_[cell]) {
            item->setPixmap(sprites_.of(pieces_[cell]));
            place(*item, pointOf(cell));
        }
        putIce(cell, ice_[cell]);
    }
    for (const Motion& motion : motions_)
        pose(motion, time_);
}

void GemAnimator::jumpTo(const Grid<Piece>& pieces) {
    queue_.clear();
    motions_.clear();
    pieces_ = Grid<Piece>(pieces.size());
    items_ = iceItems_ = Grid<Item>(pieces.size());
    ice_ = Grid<std::uint8_t>(pieces.size());
    replaceWith(pieces);
}

void GemAnimator::queueRain() {
    queue_.emplace_back(Rain{});
    advance(0);
}

void GemAnimator::queueTurn(const gems::Turn& turn) {
    if (turn.move && turn.exchanged)
        queue_.emplace_back(Slide{*turn.move});
    for (const gems::Step& step : turn.steps) {
        queue_.emplace_back(Clear{step});
        queue_.push_back(step.rowsDug > 0 ? Phase(Dig{step}) : Phase(Drop{step}));
    }
    if (turn.reshuffled)
        queue_.emplace_back(Vanish{});
    queue_.emplace_back(Replace{turn.after});
    if (turn.reshuffled)
        queue_.emplace_back(Rain{});
    advance(0);
}

void GemAnimator::queueRefusal(gems::Move move) {
    // Queue one rejected swap at a time, or wild clicking would pile up seconds of animation.
    const auto* last = queue_.empty() ? nullptr : std::get_if<Slide>(&queue_.back());
    if (!last || !last->returns)
        queue_.emplace_back(Slide{move, true});
    advance(0);
}

void GemAnimator::advance(qreal seconds) {
    // The animation speeds up when the player is a move or more ahead of it.
    const auto turnsWaiting = std::ranges::count_if(
        queue_, [](const Phase& phase) { return std::holds_alternative<Replace>(phase); });
    time_ += seconds * static_cast<qreal>(std::max<std::ptrdiff_t>(turnsWaiting, 1));
    for (;;) {
        qreal length = 0;
        for (const Motion& motion : motions_) {
            pose(motion, time_);
            length = std::max(length, motion.duration);
        }
        if (time_ < length)
            return;
        motions_.clear();
        time_ = queue_.empty() ? 0 : time_ - length;
        if (queue_.empty())
            return;
        const Phase phase = std::move(queue_.front());
        queue_.pop_front();
        std::visit([this](const auto& next) { begin(next); }, phase);
    }
}

void GemAnimator::shine(const GemLight& light) {
    const qsizetype drawn = sprites_.count();
    for (const Cell cell : items_.cells()) {
        // Rendering one new sprite is enough work for a frame. The other pieces catch up later.
        if (sprites_.count() > drawn)
            return;
        if (!items_[cell])
            continue;
        const qreal way = 1.0 * (cell.x + cell.y) / (items_.width() + items_.height());
        if (const QPixmap picture = light.pictureOf(pieces_[cell], way, sprites_);
            picture.cacheKey() != items_[cell]->pixmap().cacheKey())
            items_[cell]->setPixmap(picture);
    }
}

std::int64_t GemAnimator::pendingPoints() const {
    std::int64_t points = 0;
    for (const Phase& phase : queue_)
        if (const auto* clear = std::get_if<Clear>(&phase))
            points += clear->step.points;
    return points;
}

std::optional<Cell> GemAnimator::destinationOf(Cell cell) const {
    for (const Phase& phase : queue_) {
        if (const auto* slide = std::get_if<Slide>(&phase); slide && !slide->returns) {
            if (cell == slide->move.from || cell == slide->move.to)
                cell = slide->move.from + slide->move.to - cell;
        } else if (const auto* clear = std::get_if<Clear>(&phase)) {
            if (std::ranges::count(clear->step.removed, cell, &gems::PlacedPiece::cell) > 0)
                return std::nullopt;
        } else if (const auto* drop = std::get_if<Drop>(&phase)) {
            const auto fall = std::ranges::find(drop->step.falls, cell, &gems::Fall::from);
            cell = fall == drop->step.falls.end() ? cell : fall->to;
        } else if (const auto* dig = std::get_if<Dig>(&phase)) {
            cell.y -= dig->step.rowsDug;
            if (cell.y < 0)
                return std::nullopt;
        } else if (std::holds_alternative<Vanish>(phase)) {
            return std::nullopt;
        }
    }
    return cell;
}

const QGraphicsItem* GemAnimator::itemBoundFor(Cell cell) const {
    for (const Cell shown : items_.cells())
        if (items_[shown] && destinationOf(shown) == cell)
            return items_[shown].get();
    return nullptr;
}

void GemAnimator::begin(const Slide& slide) {
    const auto [a, b] = slide.move;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)})
        if (items_[from])
            motions_.push_back({items_[from],
                                slide.returns ? Motion::Type::SlideBack : Motion::Type::Slide,
                                pointOf(from), pointOf(to), slideTime * (slide.returns ? 2 : 1)});
    if (!slide.returns) {
        std::swap(items_[a], items_[b]);
        std::swap(pieces_[a], pieces_[b]);
    }
}

void GemAnimator::begin(const Clear& clear) {
    for (const auto& [cell, piece] : clear.step.removed)
        fade(cell);
    for (const auto& [cell, piece] : clear.step.created)
        appear(cell, piece);
    for (const auto& [cell, piece] : clear.step.changed) {
        fade(cell);
        // Moss grows over its gem; anything else is uncovered as its old self fades.
        piece.kind == gems::Kind::Moss ? appear(cell, piece) : put(cell, piece);
    }
    for (const Cell cell : ice_.cells())
        if (ice_[cell] != clear.step.after[cell].ice)
            putIce(cell, clear.step.after[cell].ice);
    Q_EMIT stepShown(clear.step);
}

void GemAnimator::begin(const Drop& drop) {
    for (const auto& [from, to] : drop.step.falls) {
        std::swap(items_[from], items_[to]);
        std::swap(pieces_[from], pieces_[to]);
        fall(to, from.y);
    }
    // New gems stack up out of sight, above the top edge or the fixed piece over them.
    Grid<int> queued({pieces_.width(), pieces_.height() + 1});
    for (const auto& [cell, piece] : drop.step.dealt | std::views::reverse) {
        const int ceiling = ceilingOver(cell);
        put(cell, piece);
        fall(cell, ceiling - queued[{cell.x, ceiling + 1}]++);
    }
}

void GemAnimator::begin(const Dig& dig) {
    const Cell rise{0, dig.step.rowsDug};
    for (const Cell cell : items_.cells()) {
        if (cell.y < rise.y && items_[cell])
            motions_.push_back(
                {items_[cell], Motion::Type::Slide, pointOf(cell), pointOf(cell - rise), digTime});
        put(cell, dig.step.after[cell]);
        if (items_[cell])
            motions_.push_back(
                {items_[cell], Motion::Type::Slide, pointOf(cell + rise), pointOf(cell), digTime});
    }
}

void GemAnimator::begin(Vanish /*vanish*/) {
    for (const Cell cell : items_.cells())
        if (!pieces_[cell].isFixed())
            fade(cell);
    Q_EMIT reshuffleShown();
}

void GemAnimator::begin(Rain /*rain*/) {
    for (const Cell cell : items_.cells())
        if (!reducedMotion_ && !pieces_[cell].isFixed())
            fall(cell, cell.y - 1.2 - 0.3 * (items_.height() - cell.y) - 0.2 * cell.x);
}

void GemAnimator::begin(const Replace& replace) {
    replaceWith(replace.pieces);
    Q_EMIT turnShown();
}

void GemAnimator::replaceWith(const Grid<Piece>& pieces) {
    for (const Cell cell : pieces.cells()) {
        const Piece piece = pieces[cell];
        if (pieces_[cell] != piece.withoutIce())
            put(cell, piece.withoutIce());
        if (ice_[cell] != piece.ice)
            putIce(cell, piece.ice);
    }
}

void GemAnimator::put(Cell cell, Piece piece) {
    pieces_[cell] = piece;
    items_[cell] = piece.isPresent() ? itemFor(cell, piece, piece.isFixed() ? 1.2 : 1) : nullptr;
}

void GemAnimator::putIce(Cell cell, std::uint8_t layers) {
    ice_[cell] = layers;
    iceItems_[cell] = layers > 0 ? itemFor(cell, {.ice = layers}, 0.2) : nullptr;
}

GemAnimator::Item GemAnimator::itemFor(Cell cell, Piece piece, qreal depth) {
    Item item(scene_.addPixmap(sprites_.of(piece)));
    item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
    item->setZValue(depth);
    place(*item, pointOf(cell));
    return item;
}

void GemAnimator::appear(Cell cell, Piece piece) {
    put(cell, piece);
    motions_.push_back(
        {items_[cell], Motion::Type::Appear, pointOf(cell), pointOf(cell), fadeTime, piece});
}

int GemAnimator::ceilingOver(Cell cell) const {
    do
        --cell.y;
    while (cell.y >= 0 && !pieces_[cell].isFixed());
    return cell.y;
}

void GemAnimator::fade(Cell cell) {
    if (!items_[cell])
        return;
    items_[cell]->setZValue(items_[cell]->zValue() + 0.3);
    motions_.push_back(
        {items_[cell], Motion::Type::Fade, pointOf(cell), pointOf(cell), fadeTime, pieces_[cell]});
    put(cell, {});
}

void GemAnimator::fall(Cell cell, qreal fromRow) {
    if (items_[cell])
        motions_.push_back({items_[cell],
                            Motion::Type::Fall,
                            QPointF(cell.x, fromRow),
                            pointOf(cell),
                            std::sqrt(2 * (cell.y - fromRow) / gravity) + bounceTime,
                            {},
                            ceilingOver(cell)});
}

void GemAnimator::pose(const Motion& motion, qreal time) {
    const qreal share = std::min(time / motion.duration, 1.0);
    const QPointF way = motion.to - motion.from;
    QPointF at = motion.to;
    qreal presence = 1;
    switch (motion.type) {
    case Motion::Type::Slide: at = motion.from + way * eased(share); break;
    case Motion::Type::SlideBack: at = motion.from + way * 0.8 * qSin(M_PI * share); break;
    case Motion::Type::Fade: presence = 1 - share * share; break;
    case Motion::Type::Appear: presence = eased(share); break;
    case Motion::Type::Fall: {
        const qreal landed = std::min(1 + (time - motion.duration) / bounceTime, 1.0);
        at.setY(landed < 0 ? motion.from.y() + gravity * time * time / 2
                           : at.y() - (reducedMotion_ ? 0 : 0.07 * qSin(M_PI * landed)));
        break;
    }
    }
    // A piece fades as it crosses its ceiling, or the bottom edge.
    const qreal inView = std::min(0.1 + at.y() - motion.ceiling, items_.height() - at.y());
    motion.item->setOpacity(presence * std::clamp(inView, 0.0, 1.0));
    if (motion.piece.isPresent()) {
        const QPixmap picture =
            sprites_.shrunk(motion.piece, reducedMotion_ ? 1 : 0.4 + 0.6 * presence);
        const qreal margin = (geometry_.cellSize - picture.deviceIndependentSize().width()) / 2;
        motion.item->setPixmap(picture);
        motion.item->setOffset(margin, margin);
    }
    place(*motion.item, at);
}

void GemAnimator::place(QGraphicsItem& item, QPointF cell) const {
    item.setPos(geometry_.origin + cell * geometry_.cellSize);
}

} // namespace serpentine
