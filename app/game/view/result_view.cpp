#include "app/game/view/result_view.h"

#include "app/ui/stars.h"
#include "resources/theme/typography.h"

namespace serpentine {
namespace {

// These heights are in lines of text.
constexpr qreal headlineHeight = 2.3;
constexpr qreal figureHeight = 3;
constexpr qreal starsHeight = 2.6;
constexpr qreal detailHeight = 2.7;
constexpr qreal entryHeight = 1.35;
constexpr qreal standingHeight = 1.5;
constexpr qreal newsHeight = 1.7;
constexpr qreal newsGap = 0.5;

// These durations are in seconds.
constexpr qreal countingTime = 0.8;
constexpr qreal fallingTime = 0.22;

qreal landingTime(int star) {
    return 0.5 + 0.36 * star;
}

QString spoken(const Standings& standings) {
    QStringList sentences;
    for (const Standings::Row& row : standings.rows) {
        QStringList parts{row.cells.first()};
        for (qsizetype column = 1; column < row.cells.size(); ++column)
            parts << standings.headings[column] + ' ' + row.cells[column];
        sentences << parts.join(u", ") + '.';
    }
    return sentences.join(u' ');
}

void paintStripe(QPainter& painter, const QRectF& area, int place, bool marked,
                 const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(marked ? withAlpha(theme.gold, 0.25)
                            : withAlpha(theme.text, place % 2 == 0 ? 0.05 : 0));
    painter.drawRoundedRect(area, 4, 4);
    if (marked)
        painter.fillRect(QRectF(area.topLeft(), QSizeF(4, area.height())), theme.gold);
}

} // namespace

ResultView::ResultView(CardText text, QWidget* parent) : QWidget(parent), text_(std::move(text)) {
    setObjectName("result");
    setAccessibleName(text_.headline);
    QStringList words{text_.detail};
    if (text_.stars > 0)
        words.prepend(tr("%n star(s).", nullptr, text_.stars));
    if (text_.score)
        words.prepend(localNumber(*text_.score) + '.');
    for (const News& news : std::as_const(text_.news))
        words << news.text;
    setAccessibleDescription((words << spoken(text_.standings)).join(u' ').trimmed());
}

QList<int> ResultView::shownRanks() const {
    const qsizetype room = std::max<qsizetype>(3, 9 - 3 * text_.news.size() / 2);
    QList<int> ranks;
    for (int rank = 0; rank < text_.topTen.size(); ++rank) {
        if (ranks.size() < room || text_.news.isEmpty())
            ranks << rank;
        else if (text_.topTen[rank].id == text_.marked)
            ranks.last() = rank;
    }
    return ranks;
}

qreal ResultView::lines() const {
    const qsizetype standings = text_.standings.rows.size();
    return headlineHeight + (text_.score ? figureHeight : 0) + (text_.stars > 0 ? starsHeight : 0) +
           (text_.detail.isEmpty() ? 0 : detailHeight) +
           (text_.news.isEmpty() ? 0
                                 : newsHeight * static_cast<qreal>(text_.news.size()) + newsGap) +
           entryHeight * static_cast<qreal>(shownRanks().size()) +
           (standings > 0 ? standingHeight * static_cast<qreal>(standings + 1) : 0);
}

QSize ResultView::sizeHint() const {
    const int line = fontMetrics().height();
    return {(!text_.score && text_.standings.rows.isEmpty() ? 16 : 23) * line,
            qCeil(lines() * line)};
}

void ResultView::showAt(qreal seconds) {
    const qreal before = std::exchange(time_, seconds);
    for (int star = 0; star < text_.stars; ++star)
        if (before < landingTime(star) && seconds >= landingTime(star))
            Q_EMIT starLanded(star);
    // Only the head of the card moves.
    update(0, 0, width(),
           qCeil(height() * (headlineHeight + starsHeight + figureHeight) / lines()));
}

void ResultView::paintLandingStars(QPainter& painter, const QRectF& area) const {
    const Theme theme = Theme::of(palette());
    paintStars(painter, area, 0, theme);
    for (int star = 0; star < text_.stars; ++star) {
        const qreal landed = (time_ - landingTime(star)) / fallingTime;
        if (landed < -1)
            return;
        const UnitSquare square(painter, placeOfStar(star, area));
        if (landed < 0) {
            painter.setOpacity(1 + landed);
            painter.scale(1 - 1.4 * landed, 1 - 1.4 * landed);
            painter.rotate(70 * landed);
        } else if (landed < 1.5) {
            painter.setPen(roundPen(theme.gold, 0.12 * (1.5 - landed)));
            for (int ray = 0; ray < 10; ++ray)
                painter.drawLine(polar(0.9 + 0.4 * landed, ray / 10.0),
                                 polar(1.2 + 0.3 * landed, ray / 10.0));
        }
        paintStar(painter, true, theme);
    }
}

void ResultView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const qreal line = height() / lines();
    qreal top = 0;
    const auto nextRow = [&](qreal rowHeight) {
        return QRectF(0, std::exchange(top, top + rowHeight * line), width(), rowHeight * line);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawFitted(painter, nextRow(headlineHeight), Qt::AlignCenter, text_.headline,
               sized(font(), 1.6, true), theme.text);
    if (text_.stars > 0)
        paintLandingStars(painter, nextRow(starsHeight));
    const qreal uncounted = std::pow(std::max(1 - time_ / countingTime, 0.0), 2);
    if (text_.score)
        drawFitted(
            painter, nextRow(figureHeight), Qt::AlignCenter,
            localNumber(*text_.score - qRound64(uncounted * static_cast<qreal>(*text_.score))),
            sized(font(), 2.7, true), theme.accent);
    if (!text_.detail.isEmpty())
        drawFitted(painter, nextRow(detailHeight), Qt::AlignHCenter | Qt::TextWordWrap,
                   text_.detail, font(), theme.quiet);
    for (const News& news : std::as_const(text_.news))
        paintNews(painter, nextRow(newsHeight), news);
    if (!text_.news.isEmpty())
        nextRow(newsGap);
    for (const int rank : shownRanks())
        paintEntry(painter, nextRow(entryHeight), rank);
    if (!text_.standings.rows.isEmpty())
        for (int place = -1; place < text_.standings.rows.size(); ++place)
            paintStanding(painter, nextRow(standingHeight), place);
}

void ResultView::paintNews(QPainter& painter, const QRectF& area, const News& news) const {
    const Theme theme = Theme::of(palette());
    const qreal side = area.height();
    if (news.icon) {
        painter.save();
        news.icon(painter, QRectF(area.left() + 2, area.top() + 2, side - 4, side - 4), theme);
        painter.restore();
    }
    drawFitted(painter, area.adjusted(side + 6, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap,
               news.text, sized(font(), 1, news.good), news.good ? theme.text : theme.quiet);
}

/// A `place` of -1 paints the column headings.
void ResultView::paintStanding(QPainter& painter, const QRectF& area, int place) const {
    const Theme theme = Theme::of(palette());
    const Standings::Row row =
        text_.standings.rows.value(place, {.cells = text_.standings.headings});
    paintStripe(painter, area, place, row.marked, theme);
    const QRectF icon(area.left() + 8, area.top() + 1, area.height() * 1.5, area.height() - 2);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(icon, row.icon, row.icon.rect());

    const QFont type = sized(font(), place < 0 ? 0.85 : 1, row.marked);
    const QColor& colour = place < 0 ? theme.quiet : theme.text;
    const qreal figuresFrom = 0.36 * area.width();
    drawFitted(painter,
               QRectF(QPointF(icon.right(), area.top()), QPointF(figuresFrom, area.bottom())),
               Qt::AlignVCenter, row.cells.first(), type, colour);
    QRectF cell(figuresFrom, area.top(),
                (area.width() - figuresFrom) / static_cast<qreal>(row.cells.size() - 1),
                area.height());
    for (const QString& figure : row.cells.sliced(1)) {
        drawFitted(painter, cell.adjusted(2, 0, -2, 0), Qt::AlignCenter, figure, type, colour);
        cell.translate(cell.width(), 0);
    }
}

void ResultView::paintEntry(QPainter& painter, const QRectF& area, int rank) const {
    const Theme theme = Theme::of(palette());
    const GameRecord& game = text_.topTen[rank];
    const bool marked = game.id == text_.marked;
    paintStripe(painter, area, rank, marked, theme);

    const QFont type = sized(font(), 1, marked);
    const auto column = [&](qreal from, qreal to, Qt::Alignment side, const QString& text,
                            const QColor& colour) {
        const QRectF cell(from * area.width(), area.top(), (to - from) * area.width(),
                          area.height());
        drawFitted(painter, cell, static_cast<int>(side | Qt::AlignVCenter), text, type,
                   marked ? theme.text : colour);
    };
    const QLocale locale;
    column(0, 0.08, Qt::AlignRight, locale.toString(rank + 1), theme.quiet);
    column(0.11, 0.5, Qt::AlignLeft,
           QFontMetricsF(type).elidedText(game.player, Qt::ElideRight, 0.38 * area.width()),
           theme.text);
    column(0.5, 0.76, Qt::AlignLeft,
           locale.toString(game.playedAt.toLocalTime().date(), QLocale::ShortFormat), theme.quiet);
    column(0.76, 0.98, Qt::AlignRight, locale.toString(game.score), theme.text);
}

} // namespace serpentine
