#pragma once

#include "editor/document/advice.h"
#include "editor/document/cell_map.h"
#include "editor/document/contents.h"
#include "editor/document/property.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

#include <span>

class QPainter;

namespace serpentine {

/// Something in the palette.
struct Swatch {
    /// Its number key. Pressing it again goes through the swatches that share it. Each key has a
    /// column, but 0 has a row under them.
    int key = 1;
    QString name;
    QString help;
    bool isMarker = false; ///< Placed one at a time, not painted.
    int largestAmount = 0; ///< Above 0 if the piece carries a number.
    QString limit;         ///< What to say when a board can have no more of it.
};

struct Brush {
    int swatch = 0;
    int amount = 5;

    friend bool operator==(Brush, Brush) = default;

    /// The amount for a piece whose number goes up to `largest`; 1 if `amount` exceeds that.
    int amountUpTo(int largest) const { return amount <= largest ? amount : 1; }
};

/// A problem with a board, in the user's words.
struct Finding {
    QString text;
    std::vector<Cell> cells;
    bool preventsPlay = false;
    QString fixLabel; ///< Empty for a kind of problem that has no obvious fix.
    /// The board without the problem; nothing if this one cannot be fixed after all.
    std::function<std::optional<AnyBoard>(const AnyBoard&)> fixed;
    bool rulesOutTheGoal = false;
};

/// A way to begin a new board.
struct Starter {
    using Cancelled = std::function<bool()>;

    QString name;
    /// Gives nothing only when cancelled.
    std::function<std::optional<AnyBoard>(std::uint64_t seed, const Cancelled& cancelled)> make;
    /// The starter makes a different board each time, so its board counts as unsaved work.
    bool isRandom = false;
    bool isSlow = false;
};

/// What the tools do to a board.
class BoardEditing {
public:
    virtual ~BoardEditing() = default;

    virtual Size size(const AnyBoard& board) const = 0;
    /// The brush that draws what a cell holds, keeping what it can of `current`.
    virtual Brush pick(const AnyBoard& board, Cell cell, Brush current) const = 0;
    /// What a fill that starts in a cell covers.
    virtual std::vector<Cell> region(const AnyBoard& board, Cell cell) const = 0;
    virtual Grid<Contents> contents(const AnyBoard& board) const = 0;
    /// For a marker brush, `cells` are the start and the end of the drag. False if something was
    /// left out, because the board can have no more of it.
    virtual bool draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const = 0;
    /// Adds the mirror image of the marker that was just drawn in a cell. False as for `draw`.
    virtual bool reflectMarker(AnyBoard& /*board*/, Cell /*cell*/,
                               const CellMap& /*mirror*/) const {
        return true;
    }
    virtual void erase(AnyBoard& board, std::span<const Cell> cells) const = 0;
    virtual void move(AnyBoard& board, const QRect& area, const CellMap& map) const = 0;
    virtual void copy(AnyBoard& board, const AnyBoard& source, const QRect& area,
                      const CellMap& map) const = 0;
    /// Gives the board a new size, and moves everything on it by `map`.
    virtual void reshape(AnyBoard& board, Size size, const CellMap& map) const = 0;
};

/// How the canvas and the palette show a board.
class BoardDisplay {
public:
    virtual ~BoardDisplay() = default;

    virtual void paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
                       const Theme& theme, const QRectF& exposed) const = 0;
    virtual void paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                             const Theme& theme) const = 0;
    /// The cells that need painting again when one board replaces the other.
    virtual QRect difference(const AnyBoard& a, const AnyBoard& b) const = 0;
    /// What a cell holds, in words.
    virtual QString describeCell(const AnyBoard& board, Cell cell) const = 0;
};

/// What the Check panel and the help dialogs find out about a board.
class BoardAnalysis {
public:
    virtual ~BoardAnalysis() = default;

    virtual std::vector<Finding> findings(const AnyBoard& board) const = 0;
    /// Blocks until it is done or cancelled. The reports do not depend on the number of threads.
    virtual void analyse(const AnyBoard& board, const AnalysisContext& context) const = 0;
    virtual bool offers(Help help, const AnyBoard& board) const = 0;
    /// Call it only for help that `offers` accepts. It blocks, and publishes no reports.
    virtual Advice advise(const HelpRequest& request, const AnyBoard& board,
                          const AnalysisContext& context) const = 0;
};

/// All that the editor knows about one game. A kit has no state, takes only its own game's boards,
/// and is given only cells and source areas that lie on them.
struct BoardKit {
    int smallestSide = 0;
    int largestSide = 0;
    /// What a test play offers, in words: playing alone, then with one bot, and so on.
    QStringList (*testPlays)(const AnyBoard& board) = nullptr;
    /// These three return translated text, so they are called again when the language changes.
    std::vector<Starter> (*starters)() = nullptr;
    std::vector<Swatch> (*swatches)() = nullptr;
    std::vector<PropertyGroup> (*properties)() = nullptr;
    const BoardEditing& editing;
    const BoardDisplay& display;
    const BoardAnalysis& analysis;
};

} // namespace serpentine
