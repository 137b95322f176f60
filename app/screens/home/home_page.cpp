#include "app/screens/home/home_page.h"

#include "app/data/store_keeper.h"
#include "app/game/progress/badge_tracker.h"
#include "app/screens/home/game_column.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/picture_box.h"
#include "resources/art/emblems.h"
#include "resources/theme/drawing.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QKeyEvent>
#include <QPushButton>

namespace serpentine {
namespace {

void paintLogo(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QRectF square(area.topLeft(), QSizeF(area.height(), area.height()));
    // Without the format, Qt would load every image plug-in to ask it about the file.
    const bool isLarge = square.height() * painter.device()->devicePixelRatio() > 128;
    QIcon(QPixmap(isLarge ? ":/art/icon@2x.png" : ":/art/icon.png", "PNG"))
        .paint(&painter, square.toRect());
    drawFitted(painter, area.adjusted(area.height() * 1.15, 0, 0, 0), Qt::AlignVCenter,
               QStringLiteral("Serpentine"), sized(painter.font(), 2.1, true), theme.accent);
}

QPushButton* namedButton(const QString& name, const QString& text = {}) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    return button;
}

} // namespace

HomePage::HomePage(const Sources& sources, QPushButton* player, const QList<Command>& links)
    : sources_(sources), badges_(sources_.badges.badges()),
      next_(new ModeCard({}, ModeCard::Shape::Leading)), player_(player) {
    auto* page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    auto* body = new QHBoxLayout;
    auto* foot = new QHBoxLayout;
    page->addWidget(next_);
    page->addLayout(body, 1);
    page->addLayout(foot);
    next_->setObjectName("next");
    next_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(next_, &ModeCard::clicked, this, &HomePage::takeSuggestion);
    for (const GameInfo* game : sources_.catalogue.games()) {
        body->addWidget(columns_.emplace_back(new GameColumn(*game, sources_.settings)), 1);
        connect(columns_.last(), &GameColumn::modeChosen, this, &HomePage::modeChosen);
    }
    foot->setSpacing(6);
    for (const Command& link : links) {
        QPushButton* button = namedButton(link.id, link.text);
        connect(button, &QPushButton::clicked, this, link.run);
        foot->addWidget(button);
    }
    // The header is added last, so that Tab goes from the suggested game to the modes.
    page->insertLayout(0, makeHeader());
    setFocusProxy(next_);

    midnight_.setObjectName("midnight");
    midnight_.setSingleShot(true);
    connect(&midnight_, &QTimer::timeout, this, &HomePage::refresh);
    connect(&sources_.settings, &Settings::changed, this, &HomePage::refresh);
    connect(&sources_.scores, &StoreKeeper::changed, this, &HomePage::refresh);
    const Roster& roster = sources_.settings.roster();
    connect(&roster, &Roster::changed, this, &HomePage::offerUnfinished);
    connect(&roster.saves(), &SaveQueue::unfinishedChanged, this, &HomePage::offerUnfinished);
    offerUnfinished();
}

QLayout* HomePage::makeHeader() {
    auto* logo = new PictureBox(paintLogo, {10, 2.6});
    logo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    streak_ = namedButton("calendar");
    streak_->setToolTip(tr("The calendar of Dailies"));
    badgeCount_ = namedButton("badges");

    connect(streak_, &QPushButton::clicked, this,
            [this] { Q_EMIT routeChosen(route::Calendar()); });
    connect(badgeCount_, &QPushButton::clicked, this,
            [this] { Q_EMIT routeChosen(route::Badges()); });

    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    for (QWidget* widget : QWidgetList{logo, streak_, badgeCount_, player_})
        header->addWidget(widget);
    return header;
}

void HomePage::drawIcons() {
    const QSize size = QSize(1, 1) * qRound(1.2 * fontMetrics().height());
    for (const auto& [button, picture] :
         {std::pair(streak_, &paintFlame), {badgeCount_, &paintMedal}, {player_, &paintPerson}}) {
        button->setIconSize(size);
        button->setIcon(rasterised(size, devicePixelRatio(),
                                   [this, paint = picture](QPainter& painter, const QRectF& area) {
                                       paint(painter, area, Theme::of(palette()));
                                   }));
    }
}

bool HomePage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool handled = QWidget::event(event);
    // Refresh on activation too: the midnight timer stops while the computer sleeps, and the
    // command-line tool may have changed the data.
    if (type == QEvent::Show || type == QEvent::WindowActivate) {
        if (painted_) {
            sources_.settings.roster().saves().refresh();
            sources_.settings.reload();
        }
        refresh();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        // Read the history only after the first paint, so that a long one cannot delay it.
        QMetaObject::invokeMethod(this, &HomePage::refresh, Qt::QueuedConnection);
    } else if (type == QEvent::PaletteChange || type == QEvent::FontChange) {
        drawIcons();
    }
    return handled;
}

void HomePage::refresh() {
    if (!isVisible())
        return;
    const QDateTime now = QDateTime::currentDateTime();
    midnight_.start(now.date().addDays(1).startOfDay() - now + std::chrono::seconds(1));
    if (std::exchange(shownDay_, now.date()) != now.date())
        update();
    if (const QString name = sources_.settings.roster().current().name;
        std::exchange(summaryOwner_, name) != name)
        summary_ = {};
    showProgress();
    askAgain_ = asking_;
    if (painted_ && sources_.scores.hasStore() && !std::exchange(asking_, true))
        QMetaObject::invokeMethod(this, &HomePage::askHistory, Qt::QueuedConnection);
}

void HomePage::askHistory() {
    askAgain_ = false;
    sources_.scores.start(
        [player = sources_.settings.roster().current().name, today = sources_.seeds.today(),
         tables = PlayerSummary::currentTables(sources_.catalogue.games())](Store& store) {
            return PlayerSummary::read(store, player, tables, today);
        },
        this,
        [this](const StoreResult<PlayerSummary>& summary) {
            if (askAgain_)
                return askHistory();
            asking_ = false;
            summary_ = summary ? *summary : PlayerSummary();
            showProgress();
        });
}

void HomePage::showProgress() {
    const Player& player = sources_.settings.roster().current();
    for (GameColumn* column : std::as_const(columns_))
        column->showProgress(player, summary_);
    suggestion_ = NextGame::of(sources_.catalogue.games(), player, summary_);
    next_->setMode(suggestion_.look());
    streak_->setText(' ' + tr("Streak: %L1").arg(summary_.streak.current));
    const auto won = std::ranges::count_if(
        badges_, [&player](const Badge& badge) { return badge.isWonBy(player); });
    badgeCount_->setText(' ' + tr("Badges: %L1 of %L2").arg(won).arg(badges_.size()));
}

void HomePage::offerUnfinished() {
    const QList<GameMeta> unfinished = sources_.unfinished.list();
    for (GameColumn* column : std::as_const(columns_)) {
        QList<Command> games;
        for (const GameMeta& meta : unfinished)
            if (meta.game == column->game())
                games << Command{.text = sources_.catalogue.mode(meta.game, meta.mode).title,
                                 .run = [this, meta] { Q_EMIT continueChosen(meta); }};
        column->setUnfinished(games);
    }
}

void HomePage::takeSuggestion() {
    // A copy, because starting the game changes what is suggested.
    const NextGame next = suggestion_;
    if (next.boardPath.isEmpty())
        Q_EMIT modeChosen(next.game->id, next.mode.id);
    else
        Q_EMIT setupChosen(*next.game->plugin->setupFor(
            next.mode.id, openBoard(next.boardPath)->board, sources_.seeds.next()));
}

void HomePage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = scaleFor(size());
    setFont(sized(parentWidget()->font(), scale));
    const int side = qMax(qRound(20 * scale), qRound((width() - 940 * scale) / 2));
    const int end = qMax(qRound(10 * scale), qRound((height() - 650 * scale) / 2));
    layout()->setContentsMargins(side, end, side, end + 2);
    layout()->setSpacing(qRound(8 * scale));
    layout()->itemAt(2)->layout()->setSpacing(qRound(26 * scale));
    drawIcons();
}

void HomePage::keyPressEvent(QKeyEvent* event) {
    QList<ModeCard*> cards{next_};
    for (const GameColumn* column : columns_)
        cards << column->cards();
    if (next_->hasFocus() && event->key() == Qt::Key_Down)
        columns_.first()->cards().first()->setFocus(Qt::TabFocusReason);
    else if (!cards.contains(focusWidget()) || !moveFocusTowards(event->key(), *this, cards))
        QWidget::keyPressEvent(event);
}

} // namespace serpentine
