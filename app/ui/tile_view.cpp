#include "app/ui/tile_view.h"

#include "app/ui/see_through.h"
#include "app/ui/stars.h"
#include "resources/art/board_picture.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

#include <QCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace serpentine {
namespace {

void paintFolder(QPainter& painter, const QRectF& area) {
    const UnitSquare square(painter, squareIn(area, 0.8));
    painter.setPen(roundPen(outlineOf(tones::gold), 0.06));
    painter.setBrush(tones::gold.shade);
    painter.drawRoundedRect(QRectF(-1, -0.8, 0.9, 0.6), 0.14, 0.14);
    painter.drawRoundedRect(QRectF(-1, -0.6, 2, 1.48), 0.14, 0.14);
    painter.setBrush(backings::cream.top);
    painter.drawRoundedRect(QRectF(-0.82, -0.48, 1.64, 1), 0.06, 0.06);
    const QRectF flap(-1, -0.3, 2, 1.1);
    painter.setBrush(glaze(tones::gold, flap));
    painter.drawRoundedRect(flap, 0.14, 0.14);
}

/// Paints a stack of cards, and returns the top one.
QRectF paintStack(QPainter& painter, const QRectF& area, qreal step, const Theme& theme) {
    QRectF card = area.adjusted(2 * step, 0, 0, -2 * step);
    painter.setPen(theme.isHighContrast() ? theme.line : outlineOf(tones::gold));
    for (const Tone& tone : {tones::orange, tones::gold}) {
        painter.setBrush(theme.isHighContrast() ? theme.window : tone.body);
        painter.drawRoundedRect(card, 2 * step, 2 * step);
        card.translate(-step, step);
    }
    return card;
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
        const bool current = index == list_->currentIndex();
        const bool chosen = list_->selectionMode() == QListView::ExtendedSelection
                                ? option.state.testFlag(QStyle::State_Selected)
                                : current;
        const qreal line = option.fontMetrics.height();
        const QRectF frame = QRectF(option.rect).adjusted(4, 4, -4, -4);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF face =
            paintCard(*painter, frame, 0.75 * line,
                      {.lit = hovered,
                       .chosen = chosen,
                       .focused = current && list_->hasFocus() &&
                                  list_->window()->testAttribute(Qt::WA_KeyboardFocusChange)},
                      theme);
        QRectF room = paintWords(*painter, tile,
                                 face.adjusted(0.4 * line, 0.4 * line, -0.4 * line, -line / 4),
                                 option, theme);
        if (tile.look == BoardTile::Look::Pack)
            room = paintStack(*painter, room, line / 4, theme);
        paintShowcase(*painter, room, 0.45 * line, theme);
        paintSubject(*painter, tile, room.adjusted(3, 3, -3, -3), option.font, theme.onDark());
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
            drawFitted(painter, area, flags, text, option.font, colour);
        };
        QRectF marks =
            takeBottom(tile.stars || tile.caption ? line * (tile.caption ? 1.15 : 1.4) : 0);
        if (!tile.figure.isEmpty()) {
            const qreal stars = tile.stars ? Player::mostStars * marks.height() : 0;
            write(marks.adjusted(stars, 0, 0, 0),
                  tile.stars ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignCenter, tile.figure,
                  theme.quiet);
            marks.setWidth(stars);
        }
        if (tile.stars)
            paintStars(painter, marks, *tile.stars, theme);
        if (tile.caption)
            write(takeBottom(line * 1.1), Qt::AlignHCenter | Qt::AlignTop, *tile.caption,
                  theme.quiet);
        drawLettering(
            painter, takeBottom(line * (tile.caption ? 1.35 : 1.5)), tile.title,
            {heavyFont(0.8 * line), tile.locked ? theme.quiet : theme.text, Qt::transparent});
        return rest;
    }

    void paintSubject(QPainter& painter, const BoardTile& tile, const QRectF& area,
                      const QFont& font, const Theme& theme) const {
        painter.setOpacity(tile.locked ? 0.3 : 1);
        if (tile.look == BoardTile::Look::Folder)
            paintFolder(painter, area);
        else if (tile.look == BoardTile::Look::Trouble)
            drawFitted(painter, area, Qt::AlignCenter | Qt::TextWordWrap, tile.trouble, font,
                       theme.danger);
        if (tile.board)
            painter.drawPixmap(area.topLeft(), thumbnail(tile.board, area.size(), theme));
        painter.setOpacity(1);
        if (tile.locked)
            paintPadlock(
                painter,
                squareIn(paintMedallion(painter, squareIn(area, 0.5), tones::slate, theme), 0.7),
                theme);
    }

    QPixmap thumbnail(const std::shared_ptr<const AnyBoard>& board, QSizeF size,
                      const Theme& theme) const {
        if (const Thumbnail* kept = thumbnails_[board.get()];
            kept && kept->size == size && kept->theme == theme.kind)
            return kept->picture;
        // A cell is a whole number of pixels, so a large board fills more of a larger picture.
        const qreal ratio = list_->devicePixelRatio();
        QPixmap picture = rasterised(size, 2 * ratio, [&](QPainter& painter, QRectF area) {
            std::visit([&](const auto& any) { paintBoard(painter, area, any, theme); }, *board);
        });
        picture =
            picture.scaled(picture.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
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
    int columns = std::max(1, room / (9 * line));
    while (columns > (count < 4 ? 3 : 2) && allFit(columns - 1))
        --columns;
    const int tall = room / columns * 3 / 4 + (linesOfText_ + 1) * line;
    setGridSize({room / columns,
                 allFit(columns) && count < 8 ? std::min(tall, heightWith(columns) - 1) : tall});
    QListView::resizeEvent(event);
}

} // namespace serpentine
