#include "app/games/gems/gems_stage.h"
#include "resources/art/particle_layer.h"

namespace serpentine {
namespace {

QColor debrisOf(gems::Piece piece) {
    using enum gems::Kind;
    switch (piece.kind) {
    case Crate: return 0xdba55e;
    case Earth: return 0x94633c;
    case Moss: return 0x7fb03c;
    case Relic:
    case Treasure: return 0xffd23f;
    default: return piece.isGem() ? gemColour(piece.colour) : QColor(0xd8d2c8);
    }
}

} // namespace

void GemsStage::showStep(const gems::Step& step) {
    report_.shownStats().add(step);
    showPrizes(step);
    for (const auto& [cell, piece] : step.changed)
        effects().sparks(geometry_.centreOf(cell), debrisOf(piece), 4);
    if (step.removed.empty() && step.points == 0)
        return;
    for (const gems::Blast& blast : step.blasts)
        showBlast(blast);
    QPointF middle = step.removed.empty() ? geometry_.bounds().center() : QPointF();
    for (const auto& [cell, piece] : step.removed) {
        effects().sparks(geometry_.centreOf(cell), debrisOf(piece),
                         step.removed.size() > 20 ? 2 : 5);
        middle += geometry_.centreOf(cell) / static_cast<qreal>(step.removed.size());
    }
    if (step.points > 0 && !session_.isPuzzle())
        effects().floatText(middle, '+' + localNumber(step.points), Qt::white,
                            std::min(0.85 + 0.025 * static_cast<qreal>(step.removed.size()), 1.5));
    for (const auto& [cell, piece] : step.created)
        effects().wave(geometry_.centreOf(cell), debrisOf(piece), geometry_.cellSize);
    showHeadline(step);
    play(SoundEffect::Match, std::max(step.cascade - 1, 0));
    if (!step.created.empty())
        play(SoundEffect::Special);
    if (!step.blasts.empty())
        play(step.blasts.front().kind == gems::Kind::Prism ? SoundEffect::Prism
                                                           : SoundEffect::Blast);
}

void GemsStage::showHeadline(const gems::Step& step) {
    using enum gems::Colour;
    const auto say = [this](const QString& word, gems::Colour colour, qreal scale) {
        effects().headline(headlinePlace(), word, blended(gemColour(colour), Qt::white, 0.2),
                           scale);
    };
    if (step.finale)
        return say(tr("Finale"), Yellow, 1.8);
    if (!step.blasts.empty() && step.blasts.front().combo != gems::Combo::None)
        return say(tr("Combo"), Orange, 2);
    if (step.cascade == 2)
        return say(tr("Cascade ×%1").arg(step.cascade), White, 1.2);
    const std::array praise{std::pair(tr("Nice"), Green), std::pair(tr("Splendid"), Blue),
                            std::pair(tr("Brilliant"), Yellow), std::pair(tr("Dazzling"), Orange),
                            std::pair(tr("Unstoppable"), Purple)};
    if (const int rank = std::min<int>(step.cascade - 3, praise.size() - 1); rank >= 0)
        say(praise.at(rank).first + " ×" + localNumber(step.cascade), praise.at(rank).second,
            1.5 + 0.2 * rank);
}

QPointF GemsStage::headlinePlace() const {
    return {width() / 2, geometry_.bounds().top()};
}

void GemsStage::showPrizes(const gems::Step& step) {
    using enum gems::Kind;
    const QColor gold = debrisOf({Treasure});
    for (const auto& [cell, piece] : step.removed) {
        if (piece.kind != Relic && piece.kind != Treasure && piece.kind != TimeGem)
            continue;
        effects().glow(geometry_.centreOf(cell), gold, geometry_.cellSize);
        play(SoundEffect::Bonus);
        if (piece.kind == TimeGem && session_.timeLeft() && !step.finale)
            effects().floatText(geometry_.rectOf(cell).topLeft(),
                                '+' + GemsReport::secondsText(session_.rules().timeGemSeconds),
                                gold, 1.2);
    }
    if (step.rowsDug > 0) {
        effects().headline(geometry_.bounds().center(), tr("Deeper"), gold);
        play(SoundEffect::Bonus);
    }
}

void GemsStage::showBlast(const gems::Blast& blast) {
    using gems::Combo;
    using gems::Kind;
    const QPointF centre = geometry_.centreOf(blast.cell);
    const QRectF board = geometry_.bounds();
    const QColor colour =
        gemColour(blast.kind == Kind::Timer ? gems::Colour::Orange : blast.colour);
    const qreal side = geometry_.cellSize;
    effects().sparks(centre, Qt::white, 12, 2);
    if (blast.kind == Kind::Cross) {
        const qreal breadth = side * (blast.combo == Combo::WideCross ? 3 : 1);
        effects().beam(
            board & QRectF(board.left(), centre.y() - breadth / 2, board.width(), breadth), colour);
        effects().beam(
            board & QRectF(centre.x() - breadth / 2, board.top(), breadth, board.height()), colour);
    } else if (blast.kind != Kind::Prism) {
        effects().glow(centre, colour, side * (blast.combo == Combo::WideSquare ? 2.9 : 1.6));
    }
    if (blast.kind == Kind::Prism || blast.combo != Combo::None)
        effects().wave(centre, colour, side * 4.5);
    else if (blast.kind != Kind::Cross)
        effects().wave(centre, colour, side * 2.2);
    if (blast.kind != Kind::Prism && blast.combo != Combo::Star)
        return;
    // If there are more targets than arcs, spread the arcs evenly over the targets.
    const std::size_t apart =
        (blast.hit.size() + ParticleLayer::mostArcs - 1) / ParticleLayer::mostArcs;
    for (std::size_t index = 0; const Cell hit : blast.hit) {
        if (index++ % apart == 0)
            effects().arc(centre, geometry_.centreOf(hit), colour);
        effects().glow(geometry_.centreOf(hit), colour, side * 0.6);
    }
}

void GemsStage::showMilestones() {
    if (const int level = report_.shownStats().settled().level();
        level > std::exchange(shownLevel_, level)) {
        const QRectF board = geometry_.bounds();
        const QColor colour = withLuminance(surroundings().scenery.tint, 0.6);
        effects().headline(headlinePlace(), report_.levelName(), colour, 2.4);
        effects().wave(board.center(), colour, board.width() * 0.7);
        for (const QPointF corner : QPolygonF(board).first(4))
            effects().sparks(corner, colour, 22, 2);
        Q_EMIT announced(report_.levelName());
        play(SoundEffect::LevelUp);
    }
    if (!session_.clockRuns() || !session_.timeLeft() || session_.isOver())
        return;
    const auto left = std::chrono::ceil<std::chrono::seconds>(*session_.timeLeft());
    if (std::exchange(shownTime_, left) == left || left > GemsReport::hurryTime)
        return;
    play(SoundEffect::Tick);
    if (left == GemsReport::hurryTime) {
        const QString warning = tr("%n second(s) left", nullptr, static_cast<int>(left.count()));
        effects().floatText(geometry_.bounds().center(), warning, QColor(0xff7585), 1.5);
        Q_EMIT announced(warning);
    }
}

} // namespace serpentine
