#include "app/screens/home/game_column.h"

#include "app/ui/choice_box.h"
#include "app/ui/picture_box.h"
#include "app/ui/retire.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace serpentine {

GameColumn::GameColumn(const GameInfo& game, Settings& settings)
    : game_(game.id), title_(game.title), banner_(game.banner), modes_(game.modes),
      continue_(new QPushButton) {
    setAccessibleName(game.title);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);

    auto* heading = new PictureBox(std::bind_front(&GameColumn::paintHeading, this), {10, 2.4});
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    column->addWidget(heading);

    // The modes go in pairs, under the first.
    auto* grid = new QGridLayout;
    column->addLayout(grid, 1);
    for (const ModeInfo& mode : std::as_const(modes_)) {
        const auto place = static_cast<int>(cards_.size());
        auto* card = new ModeCard(mode, ModeCard::Shape::Brief);
        connect(card, &ModeCard::attentionChanged, heading, qOverload<>(&QWidget::update));
        card->setObjectName(game_ + '/' + mode.id);
        connect(card, &ModeCard::clicked, this,
                [this, id = mode.id] { Q_EMIT modeChosen(game_, id); });
        if (place > 0)
            grid->addWidget(card, (place + 1) / 2, (place + 1) % 2);
        else
            grid->addWidget(card, place, 0, 1, 2);
        cards_ << card;
    }

    auto* row = new QHBoxLayout;
    column->addSpacing(2);
    column->addLayout(row);
    for (const Choice& choice : game.menuChoices)
        row->addWidget(new ChoiceBox(choice, settings));
    row->addStretch();
    row->addWidget(continue_);
    row->setContentsMargins(1, 0, 1, 0);

    QSizePolicy policy = continue_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    continue_->setSizePolicy(policy);
    continue_->setObjectName(game_ + "/continue");
    continue_->setProperty("role", "primary");
    continue_->setAutoDefault(true);
    continue_->setText(tr("Continue"));
    connect(continue_, &QPushButton::clicked, this, [this] {
        // Copy the command, because running it may replace the list.
        if (const Command only = unfinished_.value(0); unfinished_.size() == 1)
            only.run();
    });
}

// The mode under the mouse, or else the one with the focus, is explained in place of the banner.
void GameColumn::paintHeading(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const QFont plain = painter.font();
    const QFont large = sized(plain, 1.8, true);
    drawFitted(painter, area.adjusted(3, 0, 0, 0), Qt::AlignVCenter, title_, large, theme.text);
    QRectF rest = area.adjusted(QFontMetricsF(large).horizontalAdvance(title_) + 16, 0, -3, 0);
    auto noticed = std::ranges::find_if(cards_, &QWidget::underMouse);
    if (noticed == cards_.end())
        noticed = std::ranges::find_if(cards_, &QWidget::hasFocus);
    if (noticed != cards_.end())
        return drawFitted(painter, rest, Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap,
                          (*noticed)->description(), plain, theme.text);
    rest.setLeft(std::max(rest.left(), rest.right() - 6 * rest.height()));
    banner_(painter, rest, theme);
}

void GameColumn::showProgress(const Player& player, const PlayerSummary& summary) {
    for (qsizetype place = 0; place < modes_.size(); ++place)
        cards_[place]->setFigure(figureOf(modes_[place], player, summary));
}

ModeCard::Figure GameColumn::figureOf(const ModeInfo& mode, const Player& player,
                                      const PlayerSummary& summary) const {
    const QString key = PlayerSummary::keyOf(game_, mode.id);
    if (mode.stars != ModeInfo::Stars::None) {
        const StarCount stars(mode, player);
        return {"★ " + localNumber(stars.won) + " / " + localNumber(stars.possible),
                tr("%L1 of %L2 stars").arg(stars.won).arg(stars.possible), stars.won > 0};
    }
    if (mode.daily) {
        const bool done = summary.todays.contains(key);
        const QString words = done ? tr("Done today") : tr("To play today");
        return {done ? "✓ " + words : words, words, done};
    }
    QString words;
    if (summary.bests.contains(key))
        words = tr("Best %1").arg(localNumber(summary.bests[key]));
    else if (summary.games.contains(key))
        words = tr("%Ln game(s)", nullptr, static_cast<int>(summary.games[key]));
    return {words, words};
}

void GameColumn::setUnfinished(const QList<Command>& games) {
    unfinished_ = games;
    continue_->setHidden(games.isEmpty());
    continue_->setToolTip(games.size() == 1
                              ? tr("Continue your unfinished game: %1").arg(games.first().text)
                              : QString());
    continue_->setAccessibleDescription(continue_->toolTip());
    retire(continue_->menu());
    continue_->setMenu(games.size() > 1 ? new QMenu(continue_) : nullptr);
    if (QMenu* menu = continue_->menu())
        for (const Command& game : games)
            menu->addAction(game.text, this, game.run);
}

} // namespace serpentine
