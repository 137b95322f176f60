#include "app/games/gems/gems_stage.h"
#include "resources/art/particle_layer.h"
#include "resources/theme/tones.h"

namespace serpentine {
namespace {

// A blaze keeps the place of praise to itself, and first lets the last word there be read.
constexpr std::chrono::milliseconds blazePraiseBegins{400};
constexpr std::chrono::milliseconds blazePraiseEnds{1500};

QColor debrisOf(gems::Piece piece) {
    using enum gems::Kind;
    switch (piece.kind) {
    case Crate: return 0xdba55e;
    case Earth: return 0x94633c;
    case Moss: return 0x7fb03c;
    case Relic:
    case Treasure: return 0xffd23f;
    default: return piece.isGem() && !piece.chained ? gemColour(piece.colour) : QColor(0xd8d2c8);
    }
}

QColor colourOf(const gems::Blast& blast) {
    return gemColour(blast.kind == gems::Kind::Timer ? gems::Colour::Orange : blast.colour);
}

} // namespace

void GemsStage::showWindUp(const std::vector<gems::Blast>& blasts) {
    for (const gems::Blast& blast : blasts)
        effects().gather(geometry_.centreOf(blast.cell), colourOf(blast), 1.5 * geometry_.cellSize,
                         GemMotion::swellTime / context().settings.animationSpeed());
}

void GemsStage::showStep(const gems::Step& step) {
    showPrizes(step);
    for (const auto& [goal, cell] : report_.catchesIn(step))
        Q_EMIT collected(goal, geometry_.rectOf(cell));
    // Blasts come first, since there is room for only so much light.
    for (const gems::Blast& blast : step.blasts)
        showBlast(blast);
    showDebris(step, report_.shownStats().pieces());
    const int charge = duel_ ? report_.shownStats().duelSide(shownDuel().mover()).charge : 0;
    report_.shownStats().add(step);
    if (duel_)
        showCharge(step, charge);
    if (step.removed.empty() && step.points == 0)
        return;
    QPointF middle = step.removed.empty() ? geometry_.bounds().center() : QPointF();
    for (const auto& [cell, piece] : step.removed)
        middle += geometry_.centreOf(cell) / static_cast<qreal>(step.removed.size());
    if (step.points > 0 && !session_.isPuzzle())
        effects().floatText(middle, '+' + localNumber(step.points),
                            step.cascade > 1 || !step.blasts.empty() ? theme().gold
                                                                     : QColor(Qt::white),
                            step.removed.size() > 8 ? 1.3 : 1);
    praise(step);
    play(SoundEffect::Match, std::max(step.cascade - 1, 0));
    if (!step.created.empty())
        play(SoundEffect::Special);
    if (!step.blasts.empty())
        play(step.blasts.front().kind == gems::Kind::Prism ? SoundEffect::Prism
                                                           : SoundEffect::Blast);
}

void GemsStage::showDebris(const gems::Step& step, const Grid<gems::Piece>& before) {
    const qreal side = geometry_.cellSize;
    const bool isBlast = !step.blasts.empty();
    for (const auto& [cell, piece] : step.created) {
        effects().flare(geometry_.centreOf(cell), debrisOf(piece), 0.9 * side);
        effects().wave(geometry_.centreOf(cell), debrisOf(piece), 1.2 * side);
    }
    for (const auto& [cell, piece] : step.changed)
        effects().shards(geometry_.centreOf(cell), debrisOf(before[cell]), 4, side);
    for (const auto& [cell, piece] : step.removed) {
        const QPointF centre = geometry_.centreOf(cell);
        const bool isFew = step.removed.size() <= 8;
        // A finale is too quick for every step to flash, so it keeps its light for the blasts.
        if (isFew && !isBlast && !step.finale && !theme().isHighContrast())
            effects().glow(centre, debrisOf(piece), 0.8 * side);
        effects().shards(centre, debrisOf(piece),
                         isFew                      ? 6
                         : step.removed.size() > 24 ? 2
                                                    : 3,
                         side, isBlast ? 1.5 : 1);
        if (before[cell].ice > 0)
            effects().shards(centre, tones::blue.light, 3, side);
        if (isFew)
            effects().sparks(centre, debrisOf(piece), 2);
    }
}

void GemsStage::praise(const gems::Step& step) {
    if (step.finale || showsRivalsTurn() ||
        (isAblaze(session_) && blazeAge(session_) < blazePraiseEnds))
        return;
    const QStringList words{tr("Nice!"), tr("Super!"), tr("Amazing!"), tr("Fantastic!"),
                            tr("Unstoppable!")};
    if (!step.blasts.empty() && step.blasts.front().combo != gems::Combo::None)
        Q_EMIT praised(tr("Wow!"), 3);
    else if (const int rank = step.cascade - 2; rank >= 0 && rank < words.size())
        Q_EMIT praised(words[rank], rank);
}

void GemsStage::showPrizes(const gems::Step& step) {
    using enum gems::Kind;
    const QColor gold = debrisOf({Treasure});
    for (const auto& [cell, piece] : step.removed) {
        if (piece.kind != Relic && piece.kind != Treasure && piece.kind != TimeGem)
            continue;
        effects().flare(geometry_.centreOf(cell), gold, geometry_.cellSize);
        play(SoundEffect::Bonus);
        if (piece.kind == TimeGem && session_.timeLeft() && !step.finale)
            effects().floatText(geometry_.rectOf(cell).topLeft(),
                                '+' + GemsReport::secondsText(session_.rules().timeGemSeconds),
                                gold, 1.2);
    }
    if (step.rowsDug > 0) {
        Q_EMIT praised(tr("Deeper!"), 1);
        play(SoundEffect::Bonus);
    }
}

void GemsStage::showBlast(const gems::Blast& blast) {
    using gems::Combo;
    using gems::Kind;
    const QPointF centre = geometry_.centreOf(blast.cell);
    const QRectF board = geometry_.bounds();
    const QColor colour = colourOf(blast);
    const qreal side = geometry_.cellSize;
    const bool isRound = blast.kind == Kind::Bomb || blast.kind == Kind::Timer;
    const qreal radius = side * (blast.combo == Combo::WideSquare ? 2.6 : isRound ? 1.7 : 1.3);
    effects().flare(centre, colour, radius);
    effects().sparks(centre, colour, 8, 2);
    if (blast.kind == Kind::Cross) {
        // The light fades towards its edges, so it is wider than the cells that it takes.
        const qreal reach = side * (blast.combo == Combo::WideCross ? 1.7 : 0.7);
        const QRectF lit = board + (QMarginsF() + side / 4);
        const QRectF row(lit.left(), centre.y() - reach, lit.width(), 2 * reach);
        const QRectF column(centre.x() - reach, lit.top(), 2 * reach, lit.height());
        effects().beams(centre, {row, column}, colour);
    } else {
        effects().wave(centre, colour, isRound ? 1.25 * radius : 2.4 * side);
    }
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

void GemsStage::showBlaze() {
    const auto before = std::exchange(shownBlaze_, blazeAge(session_));
    if (before == notAblaze && shownBlaze_ != notAblaze) {
        Q_EMIT announced(tr("The board is on fire! Every line makes a blast."));
        play(SoundEffect::Blaze);
    }
    if (before < blazePraiseBegins && shownBlaze_ >= blazePraiseBegins)
        Q_EMIT praised(tr("On fire!"), 3);
}

void GemsStage::showMilestones() {
    if (const int level = report_.shownStats().settled().level();
        level > std::exchange(shownLevel_, level)) {
        const QRectF board = geometry_.bounds();
        const QColor colour = theme().gold;
        // Against a clock, nothing may hide the board.
        if (clock()) {
            Q_EMIT praised(report_.levelName(), 4);
            Q_EMIT announced(report_.levelName());
        } else {
            callOut(report_.levelName());
        }
        effects().wave(board.center(), colour, board.width() * 0.7);
        for (const QPointF corner : QPolygonF(board).first(4))
            effects().sparks(corner, colour, 22, 2);
        play(SoundEffect::LevelUp);
    }
    showBlaze();
    if (!session_.clockRuns() || !clock() || session_.isOver())
        return;
    const auto left = std::chrono::ceil<std::chrono::seconds>(*clock());
    if (std::exchange(shownTime_, left) == left || left > GemsReport::hurryTime)
        return;
    play(SoundEffect::Tick);
    if (left == GemsReport::hurryTime) {
        const QString warning = tr("%n second(s) left", nullptr, static_cast<int>(left.count()));
        Q_EMIT announced(warning);
    }
}

} // namespace serpentine
