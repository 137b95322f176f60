#include "app/ui/plate.h"

#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

constexpr qreal plateLetters = 0.42;

} // namespace

Plate::Plate(const QString& name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Plate::setStars(int earned, std::optional<int> most) {
    hasStar_ = true;
    setText(most ? QStringLiteral("%L1 / %L2").arg(earned).arg(*most) : QLocale().toString(earned));
    setAccessibleName(most ? tr("%1 of %n star(s)", nullptr, *most).arg(earned)
                           : tr("%n star(s)", nullptr, earned));
}

int Plate::widthAt(int height) const {
    return qCeil(QFontMetricsF(heavyFont(plateLetters * height)).horizontalAdvance(text()) +
                 (hasStar_ ? 1.7 : 1) * height);
}

void Plate::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal side = height();
    const QRectF well = QRectF(rect()).adjusted(hasStar_ ? side / 3 : 0, side / 10, 0, -side / 10);
    QPainter painter(this);
    paintWell(painter, well, well.height() / 2, theme);
    drawLettering(painter, well.adjusted((hasStar_ ? 0.66 : 0.3) * side, 0, -0.3 * side, 0), text(),
                  {heavyFont(plateLetters * side)});
    if (hasStar_)
        paintCutStar(painter, {0, 0, side, side}, true, theme, -10);
}

} // namespace serpentine
