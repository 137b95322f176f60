#include "app/screens/rewards/goal_view.h"

#include "app/game/progress/look_picture.h"
#include "app/game/progress/looks.h"
#include "app/screens/rewards/price_words.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/showcase.h"
#include "resources/art/emblems.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

GoalView::GoalView(QWidget* parent) : QWidget(parent), window_(new Showcase(paintTrophy)) {
    setObjectName("goal");
    setFocusPolicy(Qt::TabFocus);
    window_->setParent(this);
}

void GoalView::showGoal(const Look* look, const Tally& tally) {
    if (std::exchange(look_, look) != look)
        window_->setPicture(look ? pictureOf(*look) : paintTrophy);
    reached_ = look ? tally.countOf(look->price.unit) : 0;
    if (!look)
        setAccessibleName(tr("Well done!"));
    else if (look == nextLook(tally))
        setAccessibleName(Look::inWords(look->kind().next).arg(look->name()));
    else
        setAccessibleName(tr("Locked: %1").arg(look->name()));
    setAccessibleDescription(look ? PriceWords::task(look->price, tally)
                                  : tr("You have unlocked everything."));
    update();
}

void GoalView::resizeEvent(QResizeEvent* /*event*/) {
    const int edge = height() / 12;
    const int side = height() - 2 * edge - edge / 3;
    window_->setGeometry(edge, edge, side, side);
}

void GoalView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal unit = height() / 12.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, rect(), 1.3 * unit, {.chosen = true, .focused = showsFocus(*this)}, theme);

    const qreal left = window_->geometry().right() + 1.1 * unit;
    const auto row = [&](qreal top, qreal rows) {
        return QRectF(left, top * unit, width() - left - unit, rows * unit);
    };
    drawLettering(painter, row(look_ ? 1.1 : 2.8, 2.8), accessibleName(),
                  {heavyFont(2 * unit), theme.text, Qt::transparent, Qt::AlignLeft});
    drawFitted(painter, row(look_ ? 3.9 : 5.4, 3.8), Qt::AlignVCenter | Qt::TextWordWrap,
               accessibleDescription(), textFont(1.5 * unit), theme.text);
    if (!look_)
        return;

    const Price price = look_->price;
    const QString figures = tr("%L1 of %L2").arg(reached_).arg(price.amount);
    const QFont font = heavyFont(1.4 * unit);
    QRectF meter = row(8.2, 2);
    drawLettering(painter, meter, figures, {font, theme.text, Qt::transparent, Qt::AlignRight});
    meter.adjust(2.8 * unit, 0, -QFontMetricsF(font).horizontalAdvance(figures) - 0.7 * unit, 0);
    paintMeter(painter, meter, qreal{1} * reached_ / price.amount, tones::yellow, theme);
    PriceWords::signOf(price.unit)(painter, {left - 0.1 * unit, 7.9 * unit, 2.5 * unit, 2.5 * unit},
                                   theme);
}

} // namespace serpentine
