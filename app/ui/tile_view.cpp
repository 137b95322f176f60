#include "app/ui/tile_view.h"

#include "app/ui/see_through.h"
#include "app/ui/stars.h"
#include "resources/art/board_picture.h"
#include "resources/theme/typography.h"

#include <QCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace serpentine {
namespace {

void paintFolder(QPainter& painter, const QRectF& area, const Theme& theme) {
    const qreal side = 0.8 * std::min(area.width(), area.height());
    const UnitSquare square(painter, {area.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    painter.setBrush(blended(theme.gold, ink, 0.25));
    painter.drawRoundedRect(QRectF(-1, -0.8, 0.9, 0.6), 0.14, 0.14);
    painter.drawRoundedRect(QRectF(-1, -0.58, 2, 1.2), 0.14, 0.14);
    painter.setBrush(theme.gold);
    painter.drawRoundedRect(QRectF(-1, -0.38, 2, 1.2), 0.14, 0.14);
}

/// Paints a stack of cards, and returns the area inside the top one.
QRectF paintCards(QPainter& painter, const QRectF& area, qreal step, const Theme& theme) {
    QRectF card = area.adjusted(2 * step, 0, 0, -2 * step);
    painter.setPen(theme.quiet);
    painter.setBrush(theme.raised);
    for (int count = 0; count < 3; ++count, card.translate(-step, step))
        painter.drawRoundedRect(card, step, step);
    return card.translated(step, -step).adjusted(2, 2, -2, -2);
}

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(std::function<BoardTile(int)> tileAt, QListView* list)
        : QStyledItemDelegate(list), tileAt_(std::move(tileAt)), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const BoardTile tile = tileAt_(index.row());
        const Theme theme = Theme::of(list_->palette());
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver) && !tile.locked;
        const bool chosen = list_->selectionMode() == QListView::ExtendedSelection &&
                            option.state.testFlag(QStyle::State_Selected);
        const bool current = index == list_->currentIndex();
        const qreal line = option.fontMetrics.height();
        const QRectF frame = QRectF(option.rect).adjusted(4.5, 4.5, -4.5, -4.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(current || chosen ? QPen(theme.accent, current && list_->hasFocus() ? 3 : 1)
                                          : QPen(theme.line));
        painter->setBrush(
            blended(theme.surface, theme.accent, (hovered ? 0.08 : 0) + (chosen ? 0.14 : 0)));
        painter->drawRoundedRect(frame, line * 0.6, line * 0.6);
        const QRectF rest =
            paintWords(*painter, tile, frame.adjusted(line / 2, line / 2, -line / 2, -line / 3),
                       option, theme);
        painter->setOpacity(tile.locked ? 0.35 : 1);
        if (tile.look == BoardTile::Look::Folder)
            paintFolder(*painter, rest, theme);
        else if (tile.look == BoardTile::Look::Trouble)
            drawFitted(*painter, rest, Qt::AlignCenter | Qt::TextWordWrap, tile.trouble,
                       option.font, theme.danger);
        const QRectF room =
            tile.look == BoardTile::Look::Pack ? paintCards(*painter, rest, line / 4, theme) : rest;
        if (tile.board)
            painter->drawPixmap(room.topLeft(), thumbnail(tile.board, room.size(), theme));
        painter->restore();
    }

private:
    struct Thumbnail {
        std::shared_ptr<const AnyBoard> board; ///< Held, so no other board reuses the cache key.
        QSizeF size;
        Theme::Kind theme;
        QPixmap picture;
    };

    /// Paints the tile's text and stars, and returns the space that is left above them.
    static QRectF paintWords(QPainter& painter, const BoardTile& tile, QRectF rest,
                             const QStyleOptionViewItem& option, const Theme& theme) {
        const qreal line = option.fontMetrics.height();
        const auto takeBottom = [&rest](qreal height) {
            rest.setBottom(rest.bottom() - height);
            return QRectF(rest.left(), rest.bottom(), rest.width(), height);
        };
        const auto write = [&](const QRectF& area, int flags, const QString& text,
                               const QColor& colour) {
            const int room = qRound(area.width() * (tile.caption ? 1.15 : 1.5));
            drawFitted(painter, area, flags,
                       option.fontMetrics.elidedText(text, Qt::ElideRight, room), option.font,
                       colour);
        };
        QRectF marks = takeBottom(tile.locked || tile.stars || tile.caption ? line * 1.2 : 0);
        if (!tile.figure.isEmpty()) {
            const qreal stars = tile.stars ? Player::mostStars * marks.height() : 0;
            write(marks.adjusted(stars, 0, 0, 0),
                  tile.stars ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignCenter, tile.figure,
                  theme.quiet);
            marks.setWidth(stars);
        }
        if (tile.locked)
            paintPadlock(painter, marks, theme);
        else if (tile.stars)
            paintStars(painter, marks, *tile.stars, theme);
        if (tile.caption)
            write(takeBottom(line * 1.1), Qt::AlignHCenter | Qt::AlignTop, *tile.caption,
                  theme.quiet);
        write(takeBottom(line * (tile.caption ? 1.4 : 1.6)), Qt::AlignCenter, tile.title,
              tile.locked ? theme.quiet : theme.text);
        return rest;
    }

    QPixmap thumbnail(const std::shared_ptr<const AnyBoard>& board, QSizeF size,
                      const Theme& theme) const {
        if (const Thumbnail* kept = thumbnails_[board.get()];
            kept && kept->size == size && kept->theme == theme.kind)
            return kept->picture;
        const QPixmap picture =
            rasterised(size, list_->devicePixelRatio(), [&](QPainter& painter, QRectF area) {
                std::visit([&](const auto& any) { paintBoard(painter, area, any, theme); }, *board);
            });
        thumbnails_.insert(board.get(), new Thumbnail{board, size, theme.kind, picture});
        return picture;
    }

    static constexpr int mostThumbnails = 200;

    std::function<BoardTile(int)> tileAt_;
    QListView* list_;
    mutable QCache<const AnyBoard*, Thumbnail> thumbnails_{mostThumbnails};
};

} // namespace

TileView::TileView(std::function<BoardTile(int)> tileAt, int linesOfText)
    : linesOfText_(linesOfText) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    letSceneryThrough(*this);
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new TileDelegate(std::move(tileAt), this));
}

void TileView::resizeEvent(QResizeEvent* event) {
    const int line = fontMetrics().height();
    const int count = model()->rowCount();
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const auto heightWith = [this, count](int columns) {
        return height() / std::max(1, (count + columns - 1) / columns);
    };
    // Tiles grow for as long as all of them still fit, a little flattened if need be.
    const auto allFit = [&](int columns) {
        return spreadsOut() && heightWith(columns) >= room / columns / 2 + line;
    };
    int columns = std::max(1, room / (11 * line));
    while (columns > (count < 4 ? 3 : 2) && allFit(columns - 1))
        --columns;
    const int tall = room / columns * 3 / 4 + (linesOfText_ + 1) * line;
    setGridSize({room / columns,
                 allFit(columns) && count < 8 ? std::min(tall, heightWith(columns) - 1) : tall});
    QListView::resizeEvent(event);
}

} // namespace serpentine
