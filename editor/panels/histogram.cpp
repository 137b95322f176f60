#include "editor/panels/histogram.h"

#include "resources/theme/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace serpentine {
namespace {

constexpr std::int64_t mostBars = 16;

QList<int> barsOf(const std::vector<std::int64_t>& scores) {
    const std::int64_t span = scores.back() - scores.front() + 1;
    const std::int64_t barSpan = (span + mostBars - 1) / mostBars;
    QList<int> bars((span + barSpan - 1) / barSpan);
    for (const std::int64_t score : scores)
        ++bars[(score - scores.front()) / barSpan];
    return bars;
}

} // namespace

Histogram::Histogram() {
    setAccessibleName(tr("The bot’s scores"));
    setToolTip(accessibleName());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Histogram::setScores(std::vector<std::int64_t> scores) {
    scores_ = std::move(scores);
    setVisible(!scores_.empty() && scores_.front() != scores_.back());
    update();
}

QSize Histogram::sizeHint() const {
    return QSize(10, 5) * fontMetrics().height();
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    if (scores_.empty())
        return;
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setPen(theme.quiet);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft,
                     locale().toString(qint64{scores_.front()}));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, tr("points"));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     locale().toString(qint64{scores_.back()}));

    const int base = height() - fontMetrics().height() - 3;
    const QList<int> bars = barsOf(scores_);
    const int count = static_cast<int>(bars.size());
    const int tallest = *std::ranges::max_element(bars);
    for (int bar = 0; bar < count; ++bar) {
        const int left = width() * bar / count;
        const int rise = (base * bars[bar] + tallest - 1) / tallest;
        painter.fillRect(left + 1, base - rise, width() * (bar + 1) / count - left - 2, rise,
                         theme.accent);
    }
    painter.fillRect(0, base, width(), 1, theme.line);
}

} // namespace serpentine
