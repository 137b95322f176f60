#include "app/game/view/result_view.h"

#include "app/data/players/player.h"
#include "app/game/view/contender_art.h"
#include "app/game/view/readout_art.h"
#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QEasingCurve>

#include <numeric>

namespace serpentine {

namespace {

// These times are in seconds.
constexpr qreal countingTime = 0.7;
constexpr qreal fallingTime = 0.22;
constexpr int countingNotes = 6;

constexpr qreal closingLetters = 23;
constexpr int wrapped = Qt::AlignCenter | Qt::TextWordWrap;

qreal landingTime(int star) {
    return countingTime + 0.15 + 0.34 * star;
}

QString spoken(const Standings& standings) {
    QStringList sentences;
    for (const Standings::Row& row : standings.rows) {
        QStringList parts{row.cells.first()};
        for (qsizetype column = 1; column < row.cells.size(); ++column)
            parts << standings.headings[column] + ' ' + row.cells[column];
        sentences << Prose::sentence(Prose::list(parts));
    }
    return Prose::paragraph(sentences);
}

void paintStripe(QPainter& painter, const QRectF& area, bool marked, const Theme& theme) {
    painter.setPen(marked && theme.isHighContrast() ? QPen(theme.gold, 2) : QPen(Qt::NoPen));
    painter.setBrush(marked && !theme.isHighContrast()
                         ? withAlpha(tones::yellow.body, theme.isLight() ? 0.45 : 0.22)
                         : withAlpha(theme.text, 0.07));
    const qreal radius = 0.45 * area.height();
    painter.drawRoundedRect(area.adjusted(1, 2, -1, -2), radius, radius);
}

/// One cell of a row, between two shares of its width.
void writeCell(QPainter& painter, const QRectF& row, qreal from, qreal to, const QString& text,
               const Lettering& lettering) {
    drawLettering(
        painter,
        {row.left() + from * row.width(), row.top(), (to - from) * row.width(), row.height()}, text,
        lettering);
}

} // namespace

ResultView::ResultView(CardText text, Theme::Kind paper, QWidget* parent)
    : QWidget(parent), text_(std::move(text)), paper_(paper) {
    setObjectName("result");
    setAccessibleName(text_.headline);
    QStringList words{text_.detail};
    if (!text_.closing.isEmpty())
        words << text_.closing;
    if (text_.nearness)
        words << tr("You reached %L1% of the goal.").arg(qFloor(100 * *text_.nearness));
    if (text_.stars > 0)
        words.prepend(tr("%n star(s).", nullptr, text_.stars));
    if (text_.score && !text_.nearness)
        words.prepend(Prose::sentence(localNumber(*text_.score)));
    for (const Contender& side : std::as_const(text_.contenders))
        words << side.spoken;
    for (const News& news : std::as_const(text_.news))
        words << news.text;
    setAccessibleDescription(Prose::paragraph(words << spoken(text_.standings)));
}

Theme ResultView::theme() const {
    const Theme own = Theme::of(palette());
    return own.isHighContrast() ? own : Theme::of(paper_);
}

qreal ResultView::counting() const {
    return QEasingCurve(QEasingCurve::OutQuad).valueForProgress(time_ / countingTime);
}

QList<int> ResultView::shownRanks() const {
    QList<int> ranks;
    for (int rank = 0; rank < text_.topTen.size() && text_.topTen.size() > 1; ++rank)
        if (rank < 3 || text_.topTen[rank].id == text_.marked)
            ranks << rank;
    return ranks;
}

QList<ResultView::Part> ResultView::parts() const {
    using std::bind_front;
    QList<Part> parts;
    if (text_.stars > 0)
        parts.append({156, bind_front(&ResultView::paintStars, this)});
    if (!text_.contenders.isEmpty())
        parts.append({220, [this](QPainter& painter, const QRectF& area) {
                          paintContenders(painter, area, text_.contenders, counting(), theme());
                      }});
    if (!text_.goals.isEmpty())
        parts.append({132, [this](QPainter& painter, const QRectF& area) {
                          paintGoalRow(painter, area.adjusted(0, 3, 0, -3), text_.goals, theme());
                      }});
    if (text_.nearness)
        parts.append({64, bind_front(&ResultView::paintNearness, this)});
    else if (text_.score)
        parts.append({78, [this](QPainter& painter, const QRectF& area) {
                          drawLettering(
                              painter, area,
                              localNumber(qRound64(counting() * static_cast<qreal>(*text_.score))),
                              {heavyFont(0.78 * area.height()),
                               theme().isLight() ? tones::purple.shade : theme().gold,
                               Qt::transparent});
                      }});
    if (!text_.detail.isEmpty()) {
        const qreal height =
            QFontMetricsF(textFont(19))
                .boundingRect(QRectF(0, 0, 0.95 * designWidth, 0), wrapped, text_.detail)
                .height();
        parts.append({height + 12, [this](QPainter& painter, const QRectF& area) {
                          drawFitted(painter, area, wrapped, text_.detail,
                                     textFont(19 * area.width() / designWidth), theme().quiet);
                      }});
    }
    if (!text_.closing.isEmpty()) {
        const qreal height =
            QFontMetricsF(heavyFont(closingLetters))
                .boundingRect(QRectF(0, 0, 0.88 * designWidth, 0), wrapped, text_.closing)
                .height();
        parts.append({height + 30, bind_front(&ResultView::paintClosing, this)});
    }
    for (const News& news : text_.news)
        parts.append({50, bind_front(&ResultView::paintNews, this, news)});
    for (const int rank : shownRanks())
        parts.append({33, bind_front(&ResultView::paintEntry, this, rank)});
    for (int place = -1; !text_.standings.rows.isEmpty() && place < text_.standings.rows.size();
         ++place)
        parts.append({38, bind_front(&ResultView::paintStanding, this, place)});
    return parts;
}

qreal ResultView::designHeight() const {
    qreal height = 0;
    for (const Part& part : parts())
        height += part.height;
    return height;
}

void ResultView::showAt(qreal seconds) {
    const qreal before = std::exchange(time_, seconds);
    const auto passes = [&](qreal moment) { return before < moment && seconds >= moment; };
    for (int step = 0;
         text_.score > 0 && text_.mood != CardText::Mood::Lost && step < countingNotes; ++step)
        if (passes(countingTime * (step + 1) / countingNotes))
            Q_EMIT counted(step);
    for (int star = 0; star < text_.stars; ++star)
        if (passes(landingTime(star)))
            Q_EMIT starLanded(star);
    update();
}

void ResultView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QRectF area(0, 0, width(), 0);
    for (const Part& part : parts()) {
        area = {area.bottomLeft(), QSizeF(width(), part.height * width() / designWidth)};
        painter.save();
        part.paint(painter, area);
        painter.restore();
    }
}

void ResultView::paintStars(QPainter& painter, const QRectF& area) const {
    const qreal unit = area.width() / designWidth;
    paintGlow(painter, area.center(), area.height() / 2, tones::yellow.body, theme());
    for (int star = 0; star < Player::mostStars; ++star) {
        const int side = star - 1;
        const QPointF centre = area.center() + QPointF(126 * side, side == 0 ? -4 : 16) * unit;
        const QRectF place =
            squareIn({centre - QPointF(1, 1), QSizeF(2, 2)}, (side == 0 ? 74 : 58) * unit);
        const qreal landed = star < text_.stars ? (time_ - landingTime(star)) / fallingTime : -2;
        if (landed < 0)
            paintCutStar(painter, place, false, theme(), 14 * side);
        if (landed < -1)
            continue;
        const qreal grown = QEasingCurve(QEasingCurve::OutBack).valueForProgress(landed + 1);
        paintCutStar(painter, squareIn(place, grown), true, theme(),
                     14 * side + 90 * std::min(landed, 0.0));
        for (int ray = 0; landed > 0 && landed < 1.6 && ray < 5; ++ray)
            paintGlint(painter,
                       centre + polar(place.width() * (0.36 + 0.1 * landed), (ray + 0.5) / 5),
                       10 * unit * (1.6 - landed), tones::orange.body);
    }
}

void ResultView::paintNearness(QPainter& painter, const QRectF& area) const {
    const QRectF bar = area.adjusted(0, area.height() / 7, 0, -area.height() / 7);
    const qreal share = counting() * *text_.nearness;
    paintMeter(painter, bar, share, tones::orange, theme());
    drawLettering(painter, bar, tr("%L1%").arg(qFloor(100 * share)),
                  {heavyFont(0.62 * bar.height())});
}

void ResultView::paintClosing(QPainter& painter, const QRectF& area) const {
    const qreal unit = area.width() / designWidth;
    const QRectF paper = area.adjusted(0, 2 * unit, 0, -6 * unit);
    paintCard(painter, paper, 16 * unit, {}, theme());
    drawFitted(painter, paper.adjusted(16 * unit, 0, -16 * unit, -4 * unit), wrapped, text_.closing,
               heavyFont(closingLetters * unit), theme().text);
}

void ResultView::paintNews(const News& news, QPainter& painter, const QRectF& area) const {
    const qreal side = area.height();
    paintStripe(painter, area, news.good, theme());
    drawFitted(painter, area.adjusted(1.1 * side, 2, -0.3 * side, -2), wrapped, news.text,
               news.good ? heavyFont(0.38 * side) : textFont(0.33 * side), theme().text);
    if (news.icon)
        news.icon(painter, squareIn({area.left() + side / 10, area.top(), side, side}, 0.74),
                  theme());
}

/// A `place` of -1 paints the column headings.
void ResultView::paintStanding(int place, QPainter& painter, const QRectF& area) const {
    const Standings::Row row =
        text_.standings.rows.value(place, {.cells = text_.standings.headings});
    if (place >= 0)
        paintStripe(painter, area, row.marked, theme());
    const qreal side = area.height();
    drawIcon(painter, {area.left() + side / 4, area.top(), side, side}, row.icon);
    Lettering type{row.marked ? heavyFont(0.47 * side) : textFont((place < 0 ? 0.37 : 0.47) * side),
                   place < 0 ? theme().quiet : theme().text, Qt::transparent, Qt::AlignLeft};
    qreal from = 0.36;
    writeCell(painter, area, 0.13, from, row.cells.first(), type);
    type.side = Qt::AlignHCenter;
    // A column is as wide as its heading needs.
    const QFontMetricsF letters(textFont(100));
    QList<qreal> widths;
    for (const QString& heading : text_.standings.headings.sliced(1))
        widths << std::max(letters.horizontalAdvance(heading), 250.0) + 40;
    const qreal share = (0.99 - from) / std::reduce(widths.cbegin(), widths.cend());
    for (qsizetype index = 1; const qreal width : std::as_const(widths)) {
        writeCell(painter, area, from + 15 * share, from + (width - 15) * share, row.cells[index++],
                  type);
        from += width * share;
    }
}

void ResultView::paintEntry(int rank, QPainter& painter, const QRectF& area) const {
    const GameRecord& game = text_.topTen[rank];
    const bool marked = game.id == text_.marked;
    if (marked)
        paintStripe(painter, area, true, theme());
    const QFont font = (marked ? heavyFont : textFont)(0.55 * area.height());
    const auto type = [&](Qt::Alignment side) {
        return Lettering{font, theme().text, Qt::transparent, side};
    };
    writeCell(painter, area, 0.04, 0.14, localNumber(rank + 1), type(Qt::AlignRight));
    writeCell(painter, area, 0.19, 0.64, game.player, type(Qt::AlignLeft));
    writeCell(painter, area, 0.64, 0.92, localNumber(game.score), type(Qt::AlignRight));
}

} // namespace serpentine
