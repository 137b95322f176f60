#include "app/screens/help/editor_help.h"

#include "app/ui/stars.h"
#include "resources/art/board_picture.h"
#include "resources/files/board_file.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct EditorHelp {
    Q_DECLARE_TR_FUNCTIONS(EditorHelp)
};

/// In `rows`, commas separate the rows of the board.
Picture boardPicture(const QString& format, QString rows) {
    const AnyBoard board =
        *boardFromText("serpentine: " + format + " 2\nboard:\n" + rows.replace(u',', u'\n'));
    return [board](QPainter& painter, const QRectF& area, const Theme& theme) {
        std::visit([&](const auto& any) { paintBoard(painter, area, any, theme); }, board);
    };
}

Picture wordPicture(const QString& word) {
    return [word](QPainter& painter, const QRectF& area, const Theme& theme) {
        const QRectF key = area.adjusted(area.width() / 6, area.height() / 5, -area.width() / 6,
                                         -area.height() / 5);
        const QRectF face = paintButton(painter, key, tones::slate, {}, theme, key.height() / 5);
        drawLettering(painter, face, word, {heavyFont(0.45 * face.height())});
    };
}

void paintTwoStars(QPainter& painter, const QRectF& area, const Theme& theme) {
    const qreal side = std::min(area.width() / Player::mostStars, 0.7 * area.height());
    paintStars(painter, {area.left(), area.center().y() - side / 2, area.width(), side}, 2, theme);
}

} // namespace

HelpPage::Section editorHelp() {
    return {
        EditorHelp::tr("Editor"),
        {{EditorHelp::tr("Draw a shape"),
          EditorHelp::tr("Choose a piece, or press its number, and draw with the mouse or with the "
                         "arrows and Space. H and V mirror what you draw. F5 plays the board."),
          boardPicture("gems", "#r#r#,rrrrr,#rrr#,##r##")},
         {EditorHelp::tr("Fill it"),
          EditorHelp::tr(
              "Fill Puzzle (F6) colours the ? squares to make an easy, a medium or a hard puzzle "
              "in the form that you drew. Without ? squares it colours every gem."),
          boardPicture("gems", "#b#y#,ygbyg,#bgr#,##r##")},
         {EditorHelp::tr("Repair it"),
          EditorHelp::tr(
              "When the check says Impossible, Repair Puzzle (F7) recolours as few gems as it can. "
              "You see all help before it is applied, and one undo takes it back."),
          boardPicture("gems", "....,....,b.b.,rbrr")},
         {EditorHelp::tr("Balance a goal"),
          EditorHelp::tr("The check says how hard a board is. If it has a goal, Balance (F8) "
                         "suggests a limit and star marks for easy, medium or hard."),
          paintTwoStars},
         {EditorHelp::tr("Arenas"),
          EditorHelp::tr("Drag with the fruit to draw a heart or a name. Click a start to turn it. "
                         "A portal takes a click for each end. With a mirror on, "
                         "starts and portals get their images too, which keeps Versus fair."),
          boardPicture("arena", "1......1,...##...,v......v,........,...##...,........")},
         {EditorHelp::tr("Several boards"),
          EditorHelp::tr("Each board that you open gets a tab. Ctrl+Tab goes to the next, and "
                         "Ctrl+W closes one. Squares can be copied from one to another."),
          wordPicture("Ctrl+Tab")},
         {EditorHelp::tr("Send a present"),
          EditorHelp::tr("Give your board a greeting and a closing message, and press Share. Your "
                         "friend copies the whole message and presses Ctrl+V on Home, or drops the "
                         "picture on the window."),
          wordPicture("serp1…")},
         {EditorHelp::tr("My Boards and packs"),
          EditorHelp::tr(
              "Drag one board onto another, or press Ctrl+P, to move them into a pack. Open a pack "
              "with F4 to order its boards, edit them, or write its greeting. The More button has "
              "the rest."),
          wordPicture("1 · 2 · 3")}}};
}

} // namespace serpentine
