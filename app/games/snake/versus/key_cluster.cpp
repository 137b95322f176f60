#include "app/games/snake/versus/key_cluster.h"

#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

namespace {

QFont fontOfCap(qreal height) {
    return heavyFont(std::max<qreal>(0.55 * height, smallestLetters));
}

/// A font's arrows are too thin to be read at this size.
void paintKeyName(QPainter& painter, const QRectF& face, const QString& name, const QFont& font,
                  const QColor& colour) {
    const qsizetype turns = QStringList{"↑", "→", "↓", "←"}.indexOf(name);
    if (turns < 0)
        return drawLettering(painter, face, name, {font, colour, Qt::transparent});
    const UnitSquare square(painter, squareIn(face, 0.5));
    painter.rotate(90.0 * static_cast<qreal>(turns));
    painter.setPen(roundPen(colour, 0.42));
    painter.drawLine(QPointF(0, -0.9), QPointF(0, 0.9));
    painter.drawPolyline(QPolygonF{{-0.75, -0.15}, {0, -0.9}, {0.75, -0.15}});
}

} // namespace

void KeyCluster::showKeys(const KeyBindings& keys, int player) {
    names_.clear();
    for (const Direction way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        names_ << keys.nameOf(keys.keyOf({player, way}));
    setTextFormat(Qt::PlainText);
    setText(keys.summary(player));
}

QSize KeyCluster::capSize() const {
    const int height = qRound(1.4 * fontMetrics().height());
    const QFontMetrics letters(fontOfCap(height));
    int width = height;
    for (const QString& name : names_)
        width = std::max(width, letters.horizontalAdvance(name) + height / 3);
    return {std::min(width, 2 * height), height};
}

QSize KeyCluster::sizeHint() const {
    return {3 * capSize().width(), 2 * capSize().height()};
}

void KeyCluster::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const QSizeF cap = capSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < names_.size(); ++place) {
        const QPointF corner =
            place == 0 ? QPointF(cap.width(), 0) : QPointF((place - 1) * cap.width(), cap.height());
        const QRectF face = paintCard(painter, QRectF(corner, cap).adjusted(1, 0, -1, -1),
                                      cap.height() / 4, {}, theme);
        paintKeyName(painter, face, names_[place], fontOfCap(cap.height()), theme.text);
    }
}

} // namespace serpentine
