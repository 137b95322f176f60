#include "app/games/gems/gem_animator.h"

#include <QGraphicsScene>

#include <algorithm>
#include <ranges>

namespace serpentine {
namespace {

using gems::Piece;

/// A chain of blasts would be all swelling and no surprise.
constexpr std::ptrdiff_t mostWoundUp = 3;

QPointF pointOf(Cell cell) {
    return QPoint(cell.x, cell.y);
}

} // namespace

void GemAnimator::layOut(const BoardGeometry& geometry, const Theme& theme, GemSet set) {
    geometry_ = geometry;
    sprites_ = PieceSprites(geometry, theme, set);
    for (const Cell cell : items_.cells()) {
        if (const Item& item = items_[cell]) {
            item->show(sprites_.of(pieces_[cell]));
            item->place(pointOf(cell));
        }
        putIce(cell, ice_[cell]);
    }
    poseAll();
}

void GemAnimator::jumpTo(const Grid<Piece>& pieces) {
    queue_.clear();
    motions_.clear();
    leaning_.reset();
    finaleLeft_.reset();
    time_ = length_ = leastPace_ = 0;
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
    bool inFinale = false;
    for (const gems::Step& step : turn.steps) {
        if (step.finale && !std::exchange(inFinale, true))
            queue_.emplace_back(Finale{});
        if (!step.blasts.empty() && !reducedMotion_)
            queue_.emplace_back(
                WindUp{{step.blasts.begin(),
                        step.blasts.begin() + std::min(std::ssize(step.blasts), mostWoundUp)}});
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

void GemAnimator::advance(qreal seconds, qreal speed) {
    // The animation speeds up when the player is a move or more ahead of it.
    const auto turnsWaiting = std::ranges::count_if(
        queue_, [](const Phase& phase) { return std::holds_alternative<Replace>(phase); });
    speed *= static_cast<qreal>(std::max<std::ptrdiff_t>(turnsWaiting, 1));
    for (;;) {
        const qreal pace = std::max(speed, leastPace_);
        const qreal needed = (length_ - time_) / pace;
        if (finaleLeft_)
            *finaleLeft_ -= std::min(seconds, needed);
        time_ = seconds < needed ? time_ + seconds * pace : length_;
        poseAll();
        if (seconds < needed)
            return;
        seconds -= needed;
        motions_.clear();
        time_ = length_ = leastPace_ = 0;
        if (queue_.empty())
            return finaleLeft_.reset();
        const Phase phase = std::move(queue_.front());
        queue_.pop_front();
        std::visit([this](const auto& next) { begin(next); }, phase);
        leastPace_ = paceInFinale();
    }
}

qreal GemAnimator::paceInFinale() const {
    constexpr qreal instant = 0.001;
    if (!finaleLeft_)
        return 0;
    // The last phase in the queue takes no time, so its share is that of the present one.
    return length_ * static_cast<qreal>(queue_.size()) / std::max(*finaleLeft_, instant);
}

void GemAnimator::lean(std::optional<gems::Move> move, qreal share) {
    const auto shift = [this](gems::Move pair, qreal by) {
        for (const auto& [own, other] : {std::pair(pair.from, pair.to), {pair.to, pair.from}})
            if (items_[own])
                items_[own]->place(pointOf(own) + by * pointOf(other - own));
    };
    if (const auto last = std::exchange(leaning_, move))
        shift(*last, 0);
    if (move)
        shift(*move, share);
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
        items_[cell]->show(isBusy() ? sprites_.of(pieces_[cell])
                                    : light.pictureOf(pieces_[cell], way, sprites_));
    }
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
        start(slide.returns ? GemMotion::Type::SlideBack : GemMotion::Type::Slide, from,
              pointOf(from), pointOf(to));
    if (!slide.returns) {
        std::swap(items_[a], items_[b]);
        std::swap(pieces_[a], pieces_[b]);
    }
}

void GemAnimator::begin(const WindUp& windUp) {
    for (const gems::Blast& blast : windUp.blasts)
        start(GemMotion::Type::Swell, blast.cell, pointOf(blast.cell), pointOf(blast.cell));
    Q_EMIT windUpShown(windUp.blasts);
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
    // New gems stack up out of sight, above the top of their column or the fixed piece over them.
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
        if (cell.y < rise.y)
            start(GemMotion::Type::Dig, cell, pointOf(cell), pointOf(cell - rise));
        put(cell, dig.step.after[cell]);
        start(GemMotion::Type::Dig, cell, pointOf(cell + rise), pointOf(cell));
    }
}

void GemAnimator::begin(Finale /*finale*/) {
    finaleLeft_ = longestFinale;
    Q_EMIT finaleShown();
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
    auto item = std::make_shared<GemItem>(geometry_, depth);
    item->show(sprites_.of(piece));
    item->place(pointOf(cell));
    scene_.addItem(item.get());
    return item;
}

void GemAnimator::appear(Cell cell, Piece piece) {
    put(cell, piece);
    start(GemMotion::Type::Appear, cell, pointOf(cell), pointOf(cell));
}

int GemAnimator::ceilingOver(Cell cell) const {
    int highest = cell.y;
    for (--cell.y; cell.y >= 0 && !pieces_[cell].isFixed(); --cell.y)
        if (pieces_[cell].kind != gems::Kind::Hole)
            highest = cell.y;
    return highest - 1;
}

void GemAnimator::fade(Cell cell) {
    if (!items_[cell])
        return;
    items_[cell]->setZValue(items_[cell]->zValue() + 0.3);
    start(GemMotion::Type::Fade, cell, pointOf(cell), pointOf(cell));
    put(cell, {});
}

void GemAnimator::fall(Cell cell, qreal fromRow) {
    start(GemMotion::Type::Fall, cell, QPointF(cell.x, fromRow), pointOf(cell), ceilingOver(cell));
}

void GemAnimator::start(GemMotion::Type type, Cell cell, QPointF from, QPointF to, int ceiling) {
    if (!items_[cell])
        return;
    motions_.push_back({items_[cell], pieces_[cell], type, from, to, ceiling});
    length_ = std::max(length_, motions_.back().duration());
}

void GemAnimator::poseAll() {
    for (const GemMotion& motion : motions_)
        motion.pose(time_, pieces_, sprites_, reducedMotion_);
}

} // namespace serpentine
