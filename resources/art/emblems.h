#pragma once

#include "resources/art/picture.h"

/// Small pictures for players and their progress. Each is a Picture.
namespace serpentine {

void paintBin(QPainter& painter, const QRectF& area, const Theme& theme);
void paintFlame(QPainter& painter, const QRectF& area, const Theme& theme);
void paintMedal(QPainter& painter, const QRectF& area, const Theme& theme);
/// From 1 for bronze to 3 for gold. It has as many stars, so that colour is not needed.
Picture medalPicture(int rank);
void paintPennant(QPainter& painter, const QRectF& area, const Theme& theme);
void paintPerson(QPainter& painter, const QRectF& area, const Theme& theme);
void paintStar(QPainter& painter, const QRectF& area, const Theme& theme);
void paintTrophy(QPainter& painter, const QRectF& area, const Theme& theme);
/// The sign of a game with help.
void paintLamp(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine
