#include "app/game/view/side_panel.h"

#include "resources/theme/theme.h"
#include "resources/theme/typography.h"

#include <QPaintEvent>

namespace serpentine {
namespace {

// These sizes are in lines of text.
constexpr qreal headingHeight = 3.4;
constexpr qreal gap = 0.4;
constexpr qreal noteHeight = 5;

qreal heightOf(const Readout& readout) {
    if (readout.minor)
        return 2.1;
    return readout.share ? 4.3 : 3.7;
}

} // namespace

void SidePanel::setHeading(const QString& title, const QString& subtitle) {
    // A board's title may be far too long to shrink into its place.
    const int room = 24 * fontMetrics().height();
    title_ = fontMetrics().elidedText(title, Qt::ElideRight, room);
    subtitle_ = fontMetrics().elidedText(subtitle, Qt::ElideRight, room);
    setAccessibleName(title);
    update();
}

void SidePanel::setStatus(const Status& status) {
    if (status == status_)
        return;
    const QList<QRectF> oldRows = rows();
    const Status old = std::exchange(status_, status);
    if (rows() != oldRows || old.note != status.note)
        update();
    QStringList spoken;
    for (qsizetype index = 0; index < status.readouts.size(); ++index) {
        const Readout& readout = status.readouts[index];
        spoken << (readout.label + ' ' + readout.value + ' ' + readout.struck).trimmed();
        if (readout != old.readouts.value(index))
            update(oldRows.value(index).toAlignedRect());
    }
    setAccessibleDescription((spoken << status.note).join(u", "));
}

qreal SidePanel::unit() const {
    qreal lines = headingHeight + (status_.note.isEmpty() ? 0 : noteHeight);
    for (const Readout& readout : status_.readouts)
        lines += heightOf(readout) + gap;
    return std::min<qreal>(fontMetrics().height(), height() / lines);
}

QList<QRectF> SidePanel::rows() const {
    QList<QRectF> rows;
    const qreal line = unit();
    qreal top = headingHeight * line;
    for (const Readout& readout : status_.readouts) {
        rows << QRectF(0, qRound(top), width(), qRound(heightOf(readout) * line));
        top += (heightOf(readout) + gap) * line;
    }
    return rows << QRectF(2, top + gap * line, width() - 4, height() - top - gap * line);
}

void SidePanel::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::of(palette());
    const qreal line = unit();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (event->rect().top() < headingHeight * line - 1) {
        drawFitted(painter, {2, 0, width() - 4.0, 1.9 * line}, Qt::AlignVCenter | Qt::TextWordWrap,
                   title_, sized(font(), 1.5, true), theme.text);
        drawFitted(painter, {2, 1.9 * line, width() - 4.0, 1.3 * line}, Qt::TextWordWrap, subtitle_,
                   font(), theme.quiet);
    }
    const QList<QRectF> areas = rows();
    for (qsizetype index = 0; index < status_.readouts.size(); ++index) {
        const Readout& readout = status_.readouts[index];
        if (!areas[index].intersects(event->rect()))
            continue;
        painter.setOpacity(readout.struck.isEmpty() ? 1 : 0.65);
        painter.setPen(readout.urgent ? QPen(theme.danger, 2)
                                      : QPen(theme.isHighContrast() ? theme.line
                                                                    : withAlpha(theme.text, 0.2)));
        painter.setBrush(withAlpha(theme.surface, 0.8));
        painter.drawRoundedRect(areas[index].adjusted(1, 1, -1, -1), line / 2, line / 2);
        const QRectF inside =
            areas[index].adjusted(0.7 * line, 0.3 * line, -0.7 * line, -0.3 * line);
        if (!readout.minor)
            paintCard(painter, inside, readout, theme);
        else
            paintRow(painter, inside, readout, theme);
    }
    painter.setOpacity(1);
    if (areas.last().intersects(event->rect()))
        drawFitted(painter, areas.last(), Qt::TextWordWrap, status_.note, font(), theme.text);
}

void SidePanel::paintCard(QPainter& painter, const QRectF& area, const Readout& readout,
                          const Theme& theme) const {
    const qreal line = unit();
    const QColor colour = readout.urgent ? theme.danger : theme.text;
    drawFitted(painter, {area.left(), area.top(), area.width(), 1.1 * line}, Qt::AlignBottom,
               readout.label, font(), theme.quiet);
    drawFitted(painter, {area.left(), area.top() + 1.1 * line, area.width(), 1.9 * line},
               Qt::AlignVCenter, readout.value, sized(font(), 1.8, true), colour);
    if (!readout.share)
        return;
    QRectF bar(area.left(), area.bottom() - 0.6 * line, area.width(), 0.4 * line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.text, 0.14));
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
    bar.setWidth(bar.width() * std::clamp(*readout.share, 0.0, 1.0));
    painter.setBrush(readout.urgent ? theme.danger : theme.accent);
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2);
}

void SidePanel::paintRow(QPainter& painter, const QRectF& area, const Readout& readout,
                         const Theme& theme) const {
    const QSizeF icon = readout.icon.isNull()
                            ? QSizeF(0, 0)
                            : QSizeF(readout.icon.size()).scaled(area.size(), Qt::KeepAspectRatio);
    painter.drawPixmap(QRectF(area.topLeft(), icon), readout.icon, readout.icon.rect());
    QFont plain = font();
    plain.setStrikeOut(!readout.struck.isEmpty());
    const QFont bold = sized(font(), 1.1, true);
    const qreal valueWidth = QFontMetricsF(bold).horizontalAdvance(readout.value);
    drawFitted(painter, area.adjusted(icon.width() * 1.15, 0, -valueWidth - 5, 0), Qt::AlignVCenter,
               readout.label, plain, theme.quiet);
    drawFitted(painter, area, Qt::AlignVCenter | Qt::AlignRight, readout.value, bold, theme.text);
}

} // namespace serpentine
