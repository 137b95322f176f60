#include "app/pages/menu_page.h"

#include "app/pages/arrow_focus.h"
#include "app/pages/game_column.h"
#include "app/pages/mode_card.h"
#include "app/pages/picture_box.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QKeyEvent>
#include <QPushButton>
#include <QSvgRenderer>

namespace serpentine {
namespace {

void paintLogo(QPainter& painter, const QRectF& area, const Theme& theme) {
    QSvgRenderer(QStringLiteral(":/art/icon.svg"))
        .render(&painter, {area.topLeft(), QSizeF(area.height(), area.height())});
    drawFitted(painter, area.adjusted(area.height() * 1.15, 0, 0, 0), Qt::AlignVCenter,
               QStringLiteral("Serpentine"), sized(painter.font(), 2.1, true), theme.accent);
}

} // namespace

MenuPage::MenuPage(const QList<const GamePlugin*>& games, Settings& settings,
                   const QList<Command>& links) {
    auto* page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    auto* header = new QHBoxLayout;
    auto* body = new QHBoxLayout;
    page->addLayout(header);
    page->addLayout(body, 1);
    header->setSpacing(6);

    for (const GamePlugin* game : games) {
        columns_ << new GameColumn(*game, settings);
        body->addWidget(columns_.last(), 1);
    }
    auto* logo = new PictureBox(paintLogo, {10, 3.2});
    logo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header->addWidget(logo);
    for (const Command& link : links) {
        auto* button = new QPushButton(link.text);
        button->setObjectName(link.id);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, link.run);
        header->addWidget(button);
    }
    setFocusProxy(columns_.first()->cards().first());
    midnight_.setObjectName("midnight");
    midnight_.setSingleShot(true);
    connect(&midnight_, &QTimer::timeout, this, &MenuPage::showToday);
}

// Also on activation, because the timer stands still while the computer sleeps.
bool MenuPage::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        showToday();
    return QWidget::event(event);
}

void MenuPage::showToday() {
    const QDateTime now = QDateTime::currentDateTime();
    if (std::exchange(shownDay_, now.date()) != now.date())
        update();
    midnight_.start(now.date().addDays(1).startOfDay() - now + std::chrono::seconds(1));
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = scaleFor(size());
    setFont(sized(parentWidget()->font(), scale));
    const int side = qMax(qRound(20 * scale), qRound((width() - 940 * scale) / 2));
    const int end = qMax(qRound(12 * scale), qRound((height() - 650 * scale) / 2));
    layout()->setContentsMargins(side, end, side, end + 4);
    layout()->setSpacing(qRound(10 * scale));
    layout()->itemAt(1)->layout()->setSpacing(qRound(26 * scale));
}

void MenuPage::keyPressEvent(QKeyEvent* event) {
    QList<ModeCard*> cards;
    for (const GameColumn* column : columns_)
        cards << column->cards();
    if (!cards.contains(focusWidget()) || !moveFocusTowards(event->key(), *this, cards))
        QWidget::keyPressEvent(event);
}

} // namespace serpentine
