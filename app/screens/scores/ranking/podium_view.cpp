#include "app/screens/scores/ranking/podium_view.h"

#include "app/screens/scores/game_text.h"
#include "app/screens/scores/medal_art.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"

namespace serpentine {

PodiumView::PodiumView(const HistorySources& sources) : sources_(sources) {
    setTextFormat(Qt::PlainText);
}

void PodiumView::setBests(const QList<GameRecord>& bests) {
    bests_ = bests.mid(0, placesWithMedals);
    QStringList words;
    //: A place, a player and a score.
    for (const GameRecord& game : std::as_const(bests_))
        words << tr("Number %1: %2, with %3.")
                     .arg(localNumber(words.size() + 1), GameText::player(game.player),
                          GameText::score(game));
    setText(Prose::paragraph(words));
    update();
}

void PodiumView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal line = fontMetrics().height();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintShowcase(painter, rect(), 0.65 * line, theme);
    const QRectF stage = QRectF(rect()).adjusted(line, 0.4 * line, -line, -0.5 * line);
    const qreal width = std::min(stage.width() / placesWithMedals, 0.65 * stage.height());
    for (qreal left = stage.center().x() - 1.5 * width; const int place : {2, 1, 3}) {
        paintPlace(painter, {left + 2, stage.top(), width - 4, stage.height()}, place,
                   theme.onDark());
        left += width;
    }
}

void PodiumView::paintPlace(QPainter& painter, const QRectF& column, int place,
                            const Theme& theme) const {
    const qreal unit = column.height() / 10;
    const bool isTaken = place <= bests_.size();
    const Tone metal = isTaken ? metalOf(place) : tones::slate;
    QRectF rest = column;
    const auto takeBottom = [&rest, unit](qreal units) {
        rest.setBottom(rest.bottom() - units * unit);
        return QRectF(rest.left(), rest.bottom(), rest.width(), units * unit);
    };
    painter.setOpacity(isTaken ? 1 : 0.4);
    const QRectF step =
        paintButton(painter, takeBottom(4.9 - 0.9 * place), metal, {}, theme, 0.4 * unit);
    drawLettering(painter, step, localNumber(place),
                  {heavyFont(1.4 * unit), Qt::white, outlineOf(metal)});
    painter.setOpacity(1);
    if (!isTaken)
        return;
    const GameRecord& game = bests_.at(place - 1);
    drawLettering(painter, takeBottom(1.4), GameText::score(game),
                  {heavyFont(unit), place == 1 ? theme.gold : theme.text, Qt::transparent});
    drawLettering(painter, takeBottom(1.1), GameText::player(game.player),
                  {heavyFont(0.8 * unit), theme.text, Qt::transparent});
    const QRectF face = squareIn(takeBottom(place == 1 ? 3.5 : 3));
    if (place == 1)
        paintGlow(painter, face.center(), 0.8 * face.width(), tones::yellow.body, theme);
    sources_.faceOf(game.player)(painter, face, theme);
}

} // namespace serpentine
