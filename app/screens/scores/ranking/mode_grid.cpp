#include "app/screens/scores/ranking/mode_grid.h"

#include "app/data/history/game_words.h"
#include "app/screens/scores/game_text.h"
#include "resources/files/words/prose.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"

#include <QScrollBar>

namespace serpentine {

ModeGrid::ModeGrid(const HistorySources& sources) : sources_(sources) {
    setAccessibleName(tr("Modes"));
    setModel(&words_);
    setFlow(LeftToRight);
    setWrapping(true);
    connect(this, &CardList::picked, this,
            [this](int row) { Q_EMIT chosen(modes_.at(row).mainTable); });
}

void ModeGrid::setModes(QList<ModeTotal> modes) {
    modes_ = std::move(modes);
    QStringList words;
    for (const ModeTotal& mode : std::as_const(modes_))
        words << Prose::paragraph({GameWords::nameOf(mode.mainTable).mode, captionOf(mode)});
    words_.setStringList(words);
}

QString ModeGrid::captionOf(const ModeTotal& mode) {
    return GameText::joined({GameWords::nameOf(mode.mainTable).game,
                             tr("%Ln game(s)", nullptr, static_cast<int>(mode.games))});
}

QSize ModeGrid::itemSize() const {
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::max(qFloor(room / (7.8 * line())), 1);
    return {room / columns, qRound(8 * line())};
}

void ModeGrid::paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                         const Theme& theme) const {
    const ModeTotal& mode = modes_.at(row);
    const GameInfo* game = sources_.catalogue.find(mode.mainTable.game);
    const qreal gap = 0.35 * line();
    const QRectF face = paintCard(painter, area.adjusted(3, 0, -3, -5), 0.75 * line(), state, theme)
                            .adjusted(gap, gap, -gap, -gap);
    const QRectF window = face.adjusted(0, 0, 0, -2.4 * line());
    paintShowcase(painter, window, 0.45 * line(), theme, game ? game->backing : backings::night);
    sources_.emblemOf(mode.mainTable)(painter, squareIn(window, 0.82), theme.onDark());
    const QRectF title(window.bottomLeft(), QSizeF(face.width(), 1.45 * line()));
    write(painter, title, GameWords::nameOf(mode.mainTable).mode, heavyFont(0.85 * line()),
          theme.text, Qt::AlignHCenter);
    write(painter, {title.bottomLeft(), face.bottomRight()}, captionOf(mode),
          textFont(0.72 * line()), theme.quiet, Qt::AlignHCenter);
}

} // namespace serpentine
