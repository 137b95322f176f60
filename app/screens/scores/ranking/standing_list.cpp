#include "app/screens/scores/ranking/standing_list.h"

#include "app/data/history/game_words.h"
#include "app/screens/scores/game_text.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"

namespace serpentine {

StandingList::StandingList(const HistorySources& sources) : sources_(sources) {
    setAccessibleName(tr("Who leads"));
    setModel(&words_);
}

void StandingList::setStandings(QList<Standing> standings) {
    standings_ = std::move(standings);
    // People come before bots.
    std::ranges::stable_partition(
        standings_, [](const Standing& standing) { return !standing.opponent.isEmpty(); });
    QStringList words;
    //: Two players, and how many games the first has won and lost.
    for (const Standing& standing : std::as_const(standings_))
        words << GameText::joined({tr("%1 against %2: %3 won, %4 lost")
                                       .arg(GameText::player(standing.player), opponentIn(standing),
                                            localNumber(standing.won), localNumber(standing.lost)),
                                   drawsIn(standing)});
    words_.setStringList(words);
}

QString StandingList::opponentIn(const Standing& standing) {
    return standing.opponent.isEmpty() ? GameWords::kindOfBots(standing.table) : standing.opponent;
}

QString StandingList::drawsIn(const Standing& standing) {
    return standing.drawn > 0 ? tr("%Ln draw(s)", nullptr, static_cast<int>(standing.drawn))
                              : QString();
}

QSize StandingList::itemSize() const {
    return {1, qRound(5.85 * line())};
}

void StandingList::paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                             const Theme& theme) const {
    const Standing& standing = standings_.at(row);
    const QRectF face = paintCard(painter, area.adjusted(0, 0, -2, -3), 0.65 * line(),
                                  {.focused = state.focused}, theme)
                            .adjusted(0.3 * line(), 0.35 * line(), -0.3 * line(), -0.2 * line());
    const qreal side = 0.3 * face.width();
    const auto paintSide = [&](qreal left, const QString& name, const Picture& picture,
                               bool leads) {
        const QRectF words(left, face.bottom() - 1.3 * line(), side, 1.3 * line());
        const QRectF ring = squareIn({left, face.top(), side, face.height() - words.height()});
        const QRectF disc =
            paintMedallion(painter, ring, leads ? tones::blue : tones::slate, theme);
        picture(painter, squareIn(disc, 1), theme.onDark());
        write(painter, words, name, heavyFont(0.8 * line()), theme.text, Qt::AlignHCenter);
    };
    paintSide(face.left(), GameText::player(standing.player), sources_.faceOf(standing.player),
              standing.won > standing.lost);
    paintSide(face.right() - side, opponentIn(standing),
              standing.opponent.isEmpty() ? sources_.botsFaceIn(standing.table)
                                          : sources_.faceOf(standing.opponent),
              standing.lost > standing.won);

    const QRectF middle = face.adjusted(side, 0, -side, 0);
    const auto band = [&](qreal top, qreal lines) {
        return QRectF(middle.left(), middle.top() + top * line(), middle.width(), lines * line());
    };
    write(painter, band(0.3, 2.4), localNumber(standing.won) + " : " + localNumber(standing.lost),
          heavyFont(1.9 * line()), theme.text, Qt::AlignHCenter);
    const auto decided = static_cast<qreal>(standing.won + standing.lost);
    paintMeter(painter, band(2.8, 0.7),
               decided > 0 ? static_cast<qreal>(standing.won) / decided : 0.5, tones::yellow,
               theme);
    write(painter, band(3.7, 1.1), drawsIn(standing), textFont(0.72 * line()), theme.quiet,
          Qt::AlignHCenter);
}

} // namespace serpentine
