#include "resources/art/gems/piece_sprites.h"

#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

void resize(QPixmap& sprite, qreal across, qreal down) {
    sprite = sprite.scaled(qRound(sprite.width() * across), qRound(sprite.height() * down),
                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QPixmap& PieceSprites::slotFor(gems::Piece piece, Series series, int frame) {
    return drawn_[{piece.ice << 25 | int{piece.chained} << 24 | static_cast<int>(piece.kind) << 16 |
                       static_cast<int>(piece.colour) << 8 | piece.movesLeft,
                   static_cast<int>(series) << 8 | frame}];
}

QPixmap PieceSprites::inLoop(gems::Piece piece, int frame) {
    QPixmap& sprite = slotFor(piece, Series::Loop, frame);
    if (sprite.isNull())
        sprite =
            rasterised(geometry_.rectOf({}).size(), geometry_.pixelRatio,
                       [&](QPainter& painter, const QRectF& cell) {
                           paintPiece(painter, cell, piece, theme_, 1.0 * frame / loopFrames, set_);
                       });
    return sprite;
}

QPixmap PieceSprites::derived(gems::Piece piece, Series series, int frame,
                              const std::function<void(QPixmap&)>& change) {
    const QPixmap whole = of(piece);
    QPixmap& sprite = slotFor(piece, series, frame);
    if (sprite.isNull()) {
        sprite = whole;
        change(sprite);
    }
    return sprite;
}

QPixmap PieceSprites::inSheen(gems::Piece piece, int frame) {
    return derived(piece, Series::Sheen, frame, [frame](QPixmap& sprite) {
        const QRectF cell({}, sprite.deviceIndependentSize());
        const qreal middle = 0.22 + 0.56 * frame / (sheenFrames - 1);
        QLinearGradient band(cell.topLeft(), cell.bottomRight());
        band.setStops({{middle - 0.16, withAlpha(Qt::white, 0)},
                       {middle, withAlpha(Qt::white, 0.6)},
                       {middle + 0.16, withAlpha(Qt::white, 0)}});
        paintOver(sprite, band);
    });
}

QPixmap PieceSprites::shrunk(gems::Piece piece, qreal scale) {
    const int tenths = qRound(10 * scale);
    return derived(piece, Series::Shrunk, tenths,
                   [tenths](QPixmap& sprite) { resize(sprite, tenths / 10.0, tenths / 10.0); });
}

QPixmap PieceSprites::swollen(gems::Piece piece, int frame) {
    return derived(piece, Series::Swollen, frame,
                   [share = (frame + 1.0) / swellFrames](QPixmap& sprite) {
                       resize(sprite, 1 + 0.1 * share, 1 + 0.1 * share);
                       paintOver(sprite, withAlpha(Qt::white, 0.7 * share));
                   });
}

QPixmap PieceSprites::squashed(gems::Piece piece) {
    return derived(piece, Series::Squashed, 0, [](QPixmap& sprite) { resize(sprite, 1.07, 0.88); });
}

} // namespace serpentine
