#include "resources/art/gems/piece_sprites.h"

#include "resources/theme/drawing.h"

namespace serpentine {

QPixmap& PieceSprites::slotFor(gems::Piece piece, Series series, int frame) {
    return drawn_[{piece.ice << 25 | int{piece.chained} << 24 | static_cast<int>(piece.kind) << 16 |
                       static_cast<int>(piece.colour) << 8 | piece.movesLeft,
                   static_cast<int>(series) << 8 | frame}];
}

QPixmap PieceSprites::inLoop(gems::Piece piece, int frame) {
    QPixmap& sprite = slotFor(piece, Series::Loop, frame);
    if (sprite.isNull())
        sprite = rasterised(geometry_.rectOf({}).size(), geometry_.pixelRatio,
                            [&](QPainter& painter, const QRectF& cell) {
                                paintPiece(painter, cell, piece, theme_, 1.0 * frame / loopFrames);
                            });
    return sprite;
}

QPixmap PieceSprites::inSheen(gems::Piece piece, int frame) {
    const QPixmap whole = of(piece);
    QPixmap& sprite = slotFor(piece, Series::Sheen, frame);
    if (!sprite.isNull())
        return sprite;
    sprite = whole;
    const QRectF cell({}, whole.deviceIndependentSize());
    const qreal middle = 0.22 + 0.56 * frame / (sheenFrames - 1);
    QLinearGradient band(cell.topLeft(), cell.bottomRight());
    band.setStops({{middle - 0.16, withAlpha(Qt::white, 0)},
                   {middle, withAlpha(Qt::white, 0.6)},
                   {middle + 0.16, withAlpha(Qt::white, 0)}});
    paintOver(sprite, band);
    return sprite;
}

QPixmap PieceSprites::shrunk(gems::Piece piece, qreal scale) {
    constexpr int wholeTenths = 10;
    const QPixmap whole = of(piece);
    const int tenths = qRound(scale * wholeTenths);
    QPixmap& sprite = slotFor(piece, Series::Shrunk, tenths);
    if (sprite.isNull())
        sprite = whole.scaled(whole.size() * tenths / wholeTenths, Qt::IgnoreAspectRatio,
                              Qt::SmoothTransformation);
    return sprite;
}

} // namespace serpentine
