#include "app/screens/scores/game_dialog.h"

#include "app/data/history/endings.h"
#include "app/data/history/game_words.h"
#include "app/screens/scores/end_pictures.h"
#include "app/screens/scores/game_list.h"
#include "app/screens/scores/game_text.h"
#include "app/screens/scores/plain_label.h"
#include "app/ui/button.h"
#include "app/ui/picture_box.h"
#include "app/ui/stars.h"
#include "resources/files/time_words.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>

namespace serpentine {

GameDialog::GameDialog(const GameRecord& game, const HistorySources& sources, EndPictures& pictures,
                       bool leadsToTopScores, QWidget& page)
    : QDialog(&page) {
    setWindowTitle(GameWords::nameOf(game.table, game.boardTitle).title);
    setAccessibleDescription(GameText::spoken(game, sources.calendar.now()));
    setAttribute(Qt::WA_DeleteOnClose);
    const qreal scale = scaleFor(page.window()->size());
    setFont(readingFont(page.window()->font(), 1.1 * scale));

    auto* picture = new PictureBox(
        [game, sources, &pictures](QPainter& painter, const QRectF& area, const Theme& theme) {
            paintEndOf(game, painter, area, sources, pictures, theme);
        },
        {16, 13});
    connect(&pictures, &EndPictures::ready, picture, qOverload<>(&QWidget::update));
    auto* top = new QHBoxLayout;
    top->setSpacing(fontMetrics().height());
    top->addWidget(picture);
    top->addLayout(factsOf(game, sources), 1);

    auto* column = new QVBoxLayout(this);
    column->addLayout(top, 1);
    auto* main = new QHBoxLayout;
    auto* more = new QHBoxLayout;
    column->addLayout(main);
    column->addLayout(more);
    const auto offer = [this](QBoxLayout* row, Choice choice, Button* button) {
        connect(button, &Button::clicked, this, [this, choice] { done(choice); });
        row->addWidget(button, 1);
    };
    if (!game.recording.isEmpty()) {
        offer(main, Watch, new Button("watch", tr("Watch"), tones::green, Symbol::Play));
        offer(main, Beat, new Button("beat", tr("Beat This"), tones::orange, Symbol::Flag));
        offer(main, Share, new Button("share", tr("Share"), tones::blue, Symbol::Share));
    }
    if (leadsToTopScores)
        offer(more, TopScores, new Button("topScores", tr("Top Scores"), tones::slate));
    offer(more, Delete, new Button("delete", tr("Delete…"), tones::slate));
    offer(more, Close, new Button("close", tr("Close"), tones::slate));
    findChild<QPushButton*>(game.recording.isEmpty() ? "close" : "watch")->setFocus();
    resize(QSize(680, 450) * scale);
}

QLayout* GameDialog::factsOf(const GameRecord& game, const HistorySources& sources) const {
    auto* column = new QVBoxLayout;
    column->setSpacing(fontMetrics().height() / 4);
    const auto say = [&](const QString& text, const char* role, qreal size = 1) {
        if (text.isEmpty())
            return;
        QLabel* label = plainLabel(role, text);
        if (size > 1)
            label->setFont(headingFont(font(), size));
        column->addWidget(label);
    };
    const TableName name = GameWords::nameOf(game.table, game.boardTitle);
    column->addStretch();
    say(name.rest(), "quiet");
    say(GameText::score(game), "figure", 2.4);
    if (const int stars = GameText::stars(game); stars > 0)
        column->addWidget(
            new PictureBox([stars](QPainter& painter, const QRectF& area,
                                   const Theme& theme) { paintStars(painter, area, stars, theme); },
                           QSizeF(Player::mostStars, 1) * 1.7));
    say(GameWords::outcomeOf(game), "figure", 1.2);
    say(game.assisted ? tr("With help") : placeOf(game, sources.keeper), "");
    say(GameText::joined({GameText::player(game.player),
                          TimeWords::moment(game.playedAt, sources.calendar.now())}),
        "");
    //: %1 is a length of time, such as 2:05.
    say(GameText::joined(QStringList{tr("Played for %1").arg(TimeWords::clock(game.durationMs))} +
                         GameText::figures(game)),
        "quiet");
    if (game.recording.isEmpty())
        say(tr("This game has no replay."), "quiet");
    column->addStretch();
    return column;
}

QString GameDialog::placeOf(const GameRecord& game, StoreKeeper& keeper) {
    if (isMatch(game.table) || game.score <= 0)
        return {};
    const auto place = keeper.use([&](Store& store) { return store.statistics().rank(game.id); });
    return place && *place > 0 ? tr("Number %1 in the top scores").arg(localNumber(*place))
                               : QString();
}

} // namespace serpentine
