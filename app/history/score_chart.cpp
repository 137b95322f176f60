#include "app/history/score_chart.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace serpentine {
namespace {

constexpr int margin = 16;
constexpr int gap = 8;
constexpr qint64 minuteMs = 60'000;
constexpr qint64 dayMs = minuteMs * 60 * 24;

/// The smallest of 1, 2, 5, 10, 20, 50... that reaches `highest` in six steps.
double roundStep(double highest) {
    const double least = std::max(1.0, highest / 6);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

QColor faded(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

QString scoreLabel(double score) {
    return QLocale().toString(score, 'f', 0);
}

QString dateAndTime(qint64 timeMs) {
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(timeMs), QLocale::ShortFormat);
}

} // namespace

ScoreChart::ScoreChart(QWidget* parent) : QFrame(parent) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAccessibleName(tr("Chart of scores over time"));
}

void ScoreChart::setTrend(ScoreTrend trend) {
    trend_ = std::move(trend);
    const auto [first, last] =
        std::ranges::minmax(trend_.scores + trend_.records, {}, &ScorePoint::timeMs);
    const qint64 room = std::max((last.timeMs - first.timeMs) / 40, 5 * minuteMs);
    startMs_ = first.timeMs - room;
    endMs_ = last.timeMs + room;

    const ScorePoint record = trend_.records.value(trend_.records.size() - 1);
    scoreStep_ = roundStep(static_cast<double>(record.score));
    scoreSteps_ =
        1 + static_cast<int>(static_cast<double>(std::max<qint64>(record.score, 0)) / scoreStep_);
    setAccessibleDescription(
        tr("%Ln game(s). The record is %1, set on %2.", nullptr, static_cast<int>(trend_.games))
            .arg(QLocale().toString(record.score), dateAndTime(record.timeMs)));
    update();
}

bool ScoreChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QFrame::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
    return true;
}

void ScoreChart::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    if (trend_.records.isEmpty())
        return;
    QPainter painter(this);
    paintScoreAxis(painter);
    paintTimeAxis(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ScorePoint point : std::as_const(trend_.scores))
        paintScore(painter, place(point));
    paintRecords(painter);
    paintLegend(painter);
}

QRectF ScoreChart::plotArea() const {
    const int labels = fontMetrics().horizontalAdvance(scoreLabel(scoreStep_ * scoreSteps_));
    const int line = fontMetrics().height() + gap;
    return rect().adjusted(margin + labels + gap, margin + line + gap, -margin, -gap - line);
}

QPointF ScoreChart::place(ScorePoint point) const {
    const QRectF area = plotArea();
    const double across =
        static_cast<double>(point.timeMs - startMs_) / static_cast<double>(endMs_ - startMs_);
    const double up = std::max(0.0, static_cast<double>(point.score)) / (scoreStep_ * scoreSteps_);
    return {area.left() + across * area.width(), area.bottom() - up * area.height()};
}

QString ScoreChart::timeLabel(qint64 timeMs) const {
    if (endMs_ - startMs_ < 7 * dayMs)
        return dateAndTime(timeMs);
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(timeMs).date(), QLocale::ShortFormat);
}

QString ScoreChart::tipAt(QPointF position) const {
    QString tip;
    qreal nearest = margin;
    for (const ScorePoint point : trend_.records + trend_.scores) {
        if (const qreal distance = QLineF(place(point), position).length(); distance < nearest) {
            nearest = distance;
            tip = QLocale().toString(point.score) + u'\n' + dateAndTime(point.timeMs);
        }
    }
    return tip;
}

void ScoreChart::paintScoreAxis(QPainter& painter) const {
    const QRectF area = plotArea();
    for (int step = 0; step <= scoreSteps_; ++step) {
        const qreal y = area.bottom() - step * area.height() / scoreSteps_;
        painter.setPen(faded(palette().text().color(), step == 0 ? 0.4F : 0.12F));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, y - margin, area.left() - gap, 2 * margin),
                         Qt::AlignRight | Qt::AlignVCenter, scoreLabel(step * scoreStep_));
    }
}

void ScoreChart::paintTimeAxis(QPainter& painter) const {
    const QRectF area = plotArea();
    const int labelWidth = fontMetrics().horizontalAdvance(timeLabel(endMs_)) + 2 * margin;
    const int labels = std::clamp(static_cast<int>(area.width()) / labelWidth, 1, 6);
    painter.setPen(palette().placeholderText().color());
    for (int label = 0; label < labels; ++label) {
        const qint64 timeMs =
            startMs_ + (endMs_ - startMs_) * (2 * label + 1) / (2 * qint64{labels});
        const QPointF foot = place({timeMs, 0});
        painter.drawLine(foot, foot + QPointF(0, 4));
        painter.drawText(QRectF(foot.x() - labelWidth, foot.y() + gap, 2 * labelWidth, height()),
                         Qt::AlignHCenter, timeLabel(timeMs));
    }
}

void ScoreChart::paintLegend(QPainter& painter) const {
    const int line = fontMetrics().height();
    qreal x = plotArea().left() + gap;
    const auto entry = [&](auto paintMark, const QString& text) {
        (this->*paintMark)(painter, {x, margin + line / 2.0});
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(x + 12, margin, width(), line), text);
        x += fontMetrics().horizontalAdvance(text) + 3 * margin;
    };
    entry(&ScoreChart::paintRecord,
          tr("Record: %1").arg(QLocale().toString(trend_.records.last().score)));
    entry(&ScoreChart::paintScore,
          trend_.games > mostPoints ? tr("A sample of the games") : tr("Games played"));
}

void ScoreChart::paintRecords(QPainter& painter) const {
    const QRectF area = plotArea();
    const QPointF start = place(trend_.records.first());
    QPainterPath steps(start);
    for (const ScorePoint point : trend_.records) {
        steps.lineTo(place(point).x(), steps.currentPosition().y());
        steps.lineTo(place(point));
    }
    steps.lineTo(area.right(), steps.currentPosition().y());
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.strokePath(steps, QPen(accent, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));

    steps.lineTo(area.bottomRight());
    steps.lineTo(start.x(), area.bottom());
    QLinearGradient glow(area.topLeft(), area.bottomLeft());
    glow.setStops({{0, faded(accent, 0.18F)}, {1, faded(accent, 0)}});
    painter.fillPath(steps, glow);
    for (const ScorePoint point : trend_.records)
        paintRecord(painter, place(point));
}

void ScoreChart::paintScore(QPainter& painter, QPointF centre) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette().text().color(), 0.5F));
    painter.drawEllipse(centre, 2.75, 2.75);
}

// A diamond, so that a record differs from a game by more than its colour.
void ScoreChart::paintRecord(QPainter& painter, QPointF centre) const {
    painter.setPen(QPen(palette().base(), 1));
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
    painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(centre));
}

} // namespace serpentine
