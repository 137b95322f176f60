#include "app/screens/scores/ranking/score_chart.h"

#include "app/game/stage/status.h"
#include "app/screens/scores/game_text.h"
#include "resources/files/time_words.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/typography.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <cmath>

namespace serpentine {
namespace {

constexpr int margin = 12;
constexpr int labelGap = 8;
constexpr qint64 minuteMs = 60'000;
constexpr qint64 dayMs = minuteMs * 60 * 24;

/// The smallest of 1, 2, 5, 10, 20, 50... that reaches `highest` in four steps.
double roundStep(double highest) {
    const double least = std::max(1.0, highest / 4);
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

QString dateAndTime(qint64 timeMs) {
    return TimeWords::exact(QDateTime::fromMSecsSinceEpoch(timeMs));
}

} // namespace

ScoreChart::ScoreChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Chart of scores over time"));
}

QList<ScorePoint> ScoreChart::movingAverage(const QList<ScorePoint>& scores) {
    QList<ScorePoint> averages;
    double sum = 0;
    for (qsizetype game = 0; game < scores.size(); ++game) {
        sum += static_cast<double>(scores[game].score) -
               static_cast<double>(scores.value(game - gamesAveraged).score);
        averages.append(
            {scores[game].timeMs,
             qRound64(sum / static_cast<double>(std::min<qsizetype>(game + 1, gamesAveraged)))});
    }
    return averages;
}

QList<ScorePoint> ScoreChart::allPoints() const {
    QList<ScorePoint> points = trend_.records;
    for (const ScoreTrend::Line& line : trend_.lines)
        points << line.scores;
    return points;
}

QString ScoreChart::caption() const {
    if (isTooShort())
        return tr("Play again to see a chart of your scores.");
    if (unit_ == Unit::Percent)
        return tr("Each day against its score to beat");
    return tr("Dots are games, and a line is the average.");
}

void ScoreChart::setTrend(ScoreTrend trend, Unit unit) {
    trend_ = std::move(trend);
    unit_ = unit;
    for (ScoreTrend::Line& line : trend_.lines)
        line.player = GameText::player(line.player);
    update();
    setAccessibleDescription(caption());
    if (isTooShort())
        return;
    const auto [first, last] = std::ranges::minmax(allPoints(), {}, &ScorePoint::timeMs);
    const qint64 room = std::max((last.timeMs - first.timeMs) / 40, 5 * minuteMs);
    startMs_ = first.timeMs - room;
    endMs_ = last.timeMs + room;

    const auto highest = static_cast<double>(
        std::max<qint64>(std::ranges::max(allPoints(), {}, &ScorePoint::score).score, 0));
    scoreStep_ = roundStep(highest);
    scoreSteps_ = 1 + static_cast<int>(highest / scoreStep_);
    QStringList words;
    //: A player and a score.
    for (const auto& [player, scores] : std::as_const(trend_.lines))
        words << tr("%1 now averages %2.")
                     .arg(player,
                          scoreLabel(static_cast<double>(movingAverage(scores).last().score)));
    setAccessibleDescription(Prose::paragraph(words));
}

bool ScoreChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || isTooShort())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
    return true;
}

void ScoreChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    const QRectF face = paintCard(painter, rect(), 0.65 * fontMetrics().height(), {}, theme)
                            .adjusted(margin, labelGap, -margin, 0);
    if (isTooShort())
        return drawFitted(painter, face, Qt::AlignCenter | Qt::TextWordWrap, caption(), font(),
                          theme.quiet);
    drawFitted(painter, {face.topLeft(), QSizeF(face.width(), fontMetrics().height())},
               Qt::AlignLeft, caption(), font(), theme.quiet);
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintScoreAxis(painter);
    paintTimeAxis(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!trend_.records.isEmpty())
        paintRecords(painter);
    for (auto player = static_cast<int>(trend_.lines.size()); player-- > 0;)
        paintLine(painter, player);
    for (const ScorePoint point : std::as_const(trend_.records))
        paintRecord(painter, place(point));
    paintLegend(painter);
}

QRectF ScoreChart::plotArea() const {
    const int labels = fontMetrics().horizontalAdvance(scoreLabel(scoreStep_ * scoreSteps_));
    const int line = fontMetrics().height() + labelGap;
    return rect().adjusted(margin + labels + labelGap, labelGap + 2 * line, -margin,
                           -labelGap - line);
}

QPointF ScoreChart::place(ScorePoint point) const {
    const QRectF area = plotArea();
    const double across =
        static_cast<double>(point.timeMs - startMs_) / static_cast<double>(endMs_ - startMs_);
    const double up = std::max(0.0, static_cast<double>(point.score)) / (scoreStep_ * scoreSteps_);
    return {area.left() + across * area.width(), area.bottom() - up * area.height()};
}

QString ScoreChart::scoreLabel(double score) const {
    const QString number = localNumber(qRound64(score));
    return unit_ == Unit::Percent ? tr("%1%").arg(number) : number;
}

QString ScoreChart::timeLabel(qint64 timeMs) const {
    if (const qint64 span = endMs_ - startMs_; span < 3 * dayMs || span > 300 * dayMs)
        return dateAndTime(timeMs);
    return TimeWords::day(QDateTime::fromMSecsSinceEpoch(timeMs).date());
}

QString ScoreChart::tipAt(QPointF position) const {
    QString tip;
    qreal nearest = margin;
    for (const ScorePoint point : allPoints()) {
        if (const qreal distance = QLineF(place(point), position).length(); distance < nearest) {
            nearest = distance;
            tip = scoreLabel(static_cast<double>(point.score)) + u'\n' + dateAndTime(point.timeMs);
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
        painter.drawText(QRectF(0, y - margin, area.left() - labelGap, 2 * margin),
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
        painter.drawText(
            QRectF(foot.x() - labelWidth, foot.y() + labelGap, 2 * labelWidth, height()),
            Qt::AlignHCenter, timeLabel(timeMs));
    }
}

void ScoreChart::paintLegend(QPainter& painter) const {
    constexpr qreal markWidth = 20;
    const int line = fontMetrics().height();
    const qreal top = labelGap + line + 2;
    qreal x = margin;
    const auto fits = [&](const QString& text) {
        return x + markWidth + labelGap + fontMetrics().horizontalAdvance(text) <= width() - margin;
    };
    const auto label = [&](const QString& text) {
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(x + markWidth + 4, top, width(), line), text);
        x += markWidth + fontMetrics().horizontalAdvance(text) + 4 + margin;
    };
    const qreal room = (width() - x) / static_cast<qreal>(trend_.lines.size() + 1);
    for (int player = 0; player < trend_.lines.size(); ++player) {
        const QString name =
            fontMetrics().elidedText(trend_.lines[player].player, Qt::ElideRight,
                                     qMax(3 * line, qRound(room - markWidth - margin)));
        if (!fits(name))
            return;
        painter.setPen(penOf(player));
        painter.drawLine(QLineF(x, top + line / 2.0, x + markWidth, top + line / 2.0));
        label(name);
    }
    if (const QString best = tr("Best so far"); !trend_.records.isEmpty() && fits(best)) {
        paintRecord(painter, {x + markWidth - labelGap, top + line / 2.0});
        label(best);
    }
}

// Players' lines differ in dash pattern as well as in colour.
QPen ScoreChart::penOf(int player) const {
    constexpr auto colours =
        std::to_array<QRgb>({0x3d9bff, 0xf08a2c, 0xf062a8, 0xa46bff, 0xc9a410});
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const auto place = static_cast<std::size_t>(player);
    return {QColor(colours.at(place % colours.size())), 2.5, dashes.at(place % dashes.size()),
            Qt::FlatCap, Qt::RoundJoin};
}

void ScoreChart::paintLine(QPainter& painter, int player) const {
    const auto placed = [this](const QList<ScorePoint>& points) {
        QPolygonF line;
        for (const ScorePoint point : points)
            line << place(point);
        return line;
    };
    const QList<ScorePoint>& scores = trend_.lines[player].scores;
    const QPolygonF games = placed(scores);
    const QPen pen = penOf(player);
    // A pen of width 0 is many times quicker on a line that crosses itself.
    painter.setPen(QPen(faded(pen.color(), 0.25F), 0));
    painter.drawPolyline(games);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(pen.color(), 0.6F));
    for (const QPointF centre : games)
        painter.drawEllipse(centre, 2.5, 2.5);
    painter.setPen(pen);
    painter.drawPolyline(placed(movingAverage(scores)));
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
}

// A diamond, so that a record differs from a game by more than its colour.
void ScoreChart::paintRecord(QPainter& painter, QPointF centre) const {
    painter.setPen(QPen(palette().base(), 1));
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
    painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(centre));
}

} // namespace serpentine
