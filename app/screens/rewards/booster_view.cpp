#include "app/screens/rewards/booster_view.h"

#include "app/game/progress/booster_stock.h"
#include "app/ui/arrow_focus.h"
#include "resources/art/gems/booster_art.h"
#include "resources/files/words/gems_words.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

BoosterView::BoosterView(gems::Booster booster, QWidget* parent)
    : QWidget(parent), booster_(booster) {
    setObjectName("booster/" + QString::fromUtf8(traitsOf(booster).name));
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Use it on a board of the Journey."));
}

void BoosterView::showFor(const Player& player) {
    held_ = boostersLeft(player, booster_);
    //: How many more stars earn the next booster.
    next_ = tr("Next in %n star(s)", nullptr, starsToNext(player, booster_));
    //: %1 is a booster.
    setAccessibleName(tr("%1: %n left", nullptr, held_).arg(nameOf(booster_)));
    setAccessibleDescription(Prose::paragraph({next_, toolTip()}));
    update();
}

void BoosterView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal unit = height() / 12.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, rect(), 1.3 * unit, {.focused = showsFocus(*this)}, theme);
    const auto row = [&](qreal top, qreal rows) {
        return QRectF(unit / 2, top * unit, width() - unit, rows * unit);
    };

    const QRectF socket = squareIn(row(0.6, 5.8));
    paintShowcase(painter, socket, socket.width() / 2, theme);
    painter.save();
    painter.setOpacity(held_ > 0 ? 1 : 0.55);
    boosterPicture(booster_)(painter, squareIn(socket, 0.8), theme.onDark());
    painter.restore();
    QRectF medallion = squareIn(socket, 0.58);
    medallion.moveBottomRight({std::min(socket.right() + 1.7 * unit, width() - 0.4 * unit),
                               socket.bottom() + 0.1 * unit});
    const QRectF disc =
        paintMedallion(painter, medallion, held_ > 0 ? tones::blue : tones::slate, theme);
    drawLettering(painter, disc, QLocale().toString(held_),
                  {heavyFont(1.7 * unit), Qt::white, Qt::transparent});

    drawLettering(painter, row(6.5, 1.9), nameOf(booster_),
                  {heavyFont(1.4 * unit), theme.text, Qt::transparent});
    drawFitted(painter, row(8.2, 3.3), Qt::AlignCenter | Qt::TextWordWrap, next_,
               textFont(1.2 * unit), theme.quiet);
}

} // namespace serpentine
