#include "app/menu/menu_page.h"

#include "app/data/store_keeper.h"
#include "app/menu/game_column.h"
#include "app/menu/player_button.h"
#include "app/pages/arrow_focus.h"
#include "app/pages/picture_box.h"
#include "app/progress/badge_cabinet.h"
#include "app/progress/emblems.h"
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
    QIcon(":/art/icon.png").paint(&painter, square.toRect());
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

MenuPage::MenuPage(Sources sources, const QList<Command>& links)
    : sources_(std::move(sources)), badges_(sources_.badges.badges()),
      next_(new ModeCard({}, ModeCard::Shape::Leading)) {
    auto* page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    auto* body = new QHBoxLayout;
    auto* foot = new QHBoxLayout;
    page->addWidget(next_);
    page->addLayout(body, 1);
    page->addLayout(foot);
    next_->setObjectName("next");
    next_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(next_, &ModeCard::clicked, this,
            [this] { Q_EMIT suggestionTaken(NextGame(suggestion_)); });
    for (const GamePlugin* game : std::as_const(sources_.games))
        body->addWidget(columns_.emplace_back(new GameColumn(*game, sources_.settings)), 1);
    foot->setSpacing(6);
    for (const Command& link : links) {
        QPushButton* button = namedButton(link.id, link.text);
        connect(button, &QPushButton::clicked, this, link.run);
        foot->addWidget(button);
    }
    // Last, so that Tab goes from what to play to the modes.
    page->insertLayout(0, makeHeader());
    setFocusProxy(next_);

    midnight_.setObjectName("midnight");
    midnight_.setSingleShot(true);
    connect(&midnight_, &QTimer::timeout, this, &MenuPage::refresh);
    connect(&sources_.settings, &Settings::changed, this, &MenuPage::refresh);
    connect(&sources_.scores, &StoreKeeper::changed, this, &MenuPage::refresh);
}

QLayout* MenuPage::makeHeader() {
    auto* logo = new PictureBox(paintLogo, {10, 2.6});
    logo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* player = new PlayerButton(sources_.settings.roster(), sources_.scores);
    player_ = player;
    streak_ = namedButton("calendar");
    streak_->setToolTip(tr("The calendar of Dailies"));
    badgeCount_ = namedButton("badges");
    connect(player, &PlayerButton::reported, this, &MenuPage::reported);
    connect(streak_, &QPushButton::clicked, this, &MenuPage::calendarRequested);
    connect(badgeCount_, &QPushButton::clicked, this, &MenuPage::badgesRequested);

    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    for (QWidget* widget : QWidgetList{logo, streak_, badgeCount_, player_})
        header->addWidget(widget);
    return header;
}

void MenuPage::drawIcons() {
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

bool MenuPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool handled = QWidget::event(event);
    // Also on activation: the timer stands still while the computer sleeps, and the command line
    // may have changed things.
    if (type == QEvent::Show || type == QEvent::WindowActivate) {
        if (painted_) {
            sources_.settings.roster().saves().refresh();
            sources_.settings.reload();
        }
        refresh();
    } else if (type == QEvent::Paint && !std::exchange(painted_, true)) {
        // Not before, so that no history, however long, delays the first picture.
        QMetaObject::invokeMethod(this, &MenuPage::refresh, Qt::QueuedConnection);
    } else if (type == QEvent::PaletteChange || type == QEvent::FontChange) {
        drawIcons();
    }
    return handled;
}

void MenuPage::refresh() {
    if (!isVisible())
        return;
    const QDateTime now = QDateTime::currentDateTime();
    midnight_.start(now.date().addDays(1).startOfDay() - now + std::chrono::seconds(1));
    if (std::exchange(shownDay_, now.date()) != now.date())
        update();
    if (const QString name = sources_.settings.roster().current().name;
        std::exchange(standingOwner_, name) != name)
        standing_ = {};
    showProgress();
    askAgain_ = asking_;
    if (painted_ && sources_.scores.hasStore() && !std::exchange(asking_, true))
        QMetaObject::invokeMethod(this, &MenuPage::askHistory, Qt::QueuedConnection);
}

void MenuPage::askHistory() {
    askAgain_ = false;
    sources_.scores.start(
        [player = sources_.settings.roster().current().name, today = sources_.calendar.today(),
         tables = Standing::currentTables(sources_.games)](Store& store) {
            return Standing::read(store, player, tables, today);
        },
        this,
        [this](const StoreResult<Standing>& standing) {
            if (askAgain_)
                return askHistory();
            asking_ = false;
            standing_ = standing ? *standing : Standing();
            showProgress();
        });
}

void MenuPage::showProgress() {
    const Player& player = sources_.settings.roster().current();
    for (GameColumn* column : std::as_const(columns_))
        column->showProgress(player, standing_);
    suggestion_ = NextGame::of(sources_.games, player, standing_);
    next_->setMode(suggestion_.look());
    streak_->setText(' ' + tr("Streak: %L1").arg(standing_.streak.current));
    const auto won = std::ranges::count_if(
        badges_, [&player](const Badge& badge) { return badge.isWonBy(player); });
    badgeCount_->setText(' ' + tr("Badges: %L1 of %L2").arg(won).arg(badges_.size()));
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = scaleFor(size());
    setFont(sized(parentWidget()->font(), scale));
    const int side = qMax(qRound(20 * scale), qRound((width() - 940 * scale) / 2));
    const int end = qMax(qRound(10 * scale), qRound((height() - 650 * scale) / 2));
    layout()->setContentsMargins(side, end, side, end + 2);
    layout()->setSpacing(qRound(8 * scale));
    layout()->itemAt(2)->layout()->setSpacing(qRound(26 * scale));
    drawIcons();
}

void MenuPage::keyPressEvent(QKeyEvent* event) {
    QList<ModeCard*> cards{next_};
    for (const GameColumn* column : columns_)
        cards << column->cards();
    if (next_->hasFocus() && event->key() == Qt::Key_Down)
        columns_.first()->cards().first()->setFocus(Qt::TabFocusReason);
    else if (!cards.contains(focusWidget()) || !moveFocusTowards(event->key(), *this, cards))
        QWidget::keyPressEvent(event);
}

} // namespace serpentine
