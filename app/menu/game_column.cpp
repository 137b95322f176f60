#include "app/pages/game_column.h"

#include "app/pages/mode_card.h"
#include "app/pages/picture_box.h"
#include "app/play/retire.h"
#include "app/settings/choice_box.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace serpentine {
namespace {

Picture headingOf(const GamePlugin& game) {
    return [title = game.title(), banner = game.banner()](QPainter& painter, const QRectF& area,
                                                          const Theme& theme) {
        const qreal pictureWidth = std::min(area.width() * 0.6, area.height() * 6);
        drawFitted(painter, area.adjusted(3, 0, -pictureWidth - 8, 0), Qt::AlignVCenter, title,
                   sized(painter.font(), 2, true), theme.text);
        banner(painter, area.adjusted(area.width() - pictureWidth, 0, 0, 0), theme);
    };
}

} // namespace

GameColumn::GameColumn(const GamePlugin& game, Settings& settings)
    : game_(game.id()), continue_(new QPushButton) {
    setAccessibleName(game.title());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);

    auto* heading = new PictureBox(headingOf(game), {10, 3});
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    column->addWidget(heading);

    // A long list of modes goes in pairs, under the first.
    constexpr int longestList = 6;
    const QList<ModeInfo> modes = game.modes();
    auto* grid = new QGridLayout;
    column->addLayout(grid, 1);
    for (const ModeInfo& mode : modes) {
        const auto place = static_cast<int>(cards_.size());
        const bool paired = modes.size() > longestList && place > 0;
        auto* card = new ModeCard(mode, paired ? ModeCard::Shape::Half : ModeCard::Shape::Wide);
        card->setObjectName(game_ + '/' + mode.id);
        connect(card, &ModeCard::clicked, this,
                [this, id = mode.id] { Q_EMIT modeChosen(game_, id); });
        if (paired)
            grid->addWidget(card, (place + 1) / 2, (place + 1) % 2);
        else
            grid->addWidget(card, place, 0, 1, 2);
        cards_ << card;
    }

    auto* row = new QHBoxLayout;
    column->addSpacing(2);
    column->addLayout(row);
    for (const Choice& choice : game.menuChoices())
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
        // A copy, because running it may replace the list.
        if (const Command only = unfinished_.value(0); unfinished_.size() == 1)
            only.run();
    });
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
