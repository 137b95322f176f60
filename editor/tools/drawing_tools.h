#pragma once

#include "editor/document/document.h"
#include "editor/tools/losses.h"
#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace serpentine {

/// What the drawing tools put down.
struct Pen {
    Brush brush;
    Qt::Orientations mirror;
};

/// A tool whose click can be worked out beforehand, which is what the preview shows.
class DrawingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DrawingTool)

public:
    DrawingTool(Document& document, const Pen& pen, EditNews& news)
        : document_(document), pen_(pen), news_(news) {}

    void press(Pointer pointer) override;
    void release() override;
    std::optional<AnyBoard> preview(Pointer pointer) const override;

protected:
    struct Drawing {
        AnyBoard board;
        bool fits = true; ///< Nothing was left out for a limit.
    };

    Document& document() const { return document_; }
    Brush brush() const { return pen_.brush; }
    Cell pressed() const { return pressed_; }
    /// The stroke so far.
    Drawing shown() const { return {document_.shown(), fits_}; }
    void show(Drawing drawing);
    /// Adds `cells` and their mirror images to a drawing. Cells off the board are ignored.
    Drawing drawn(Drawing drawing, std::vector<Cell> cells) const;
    /// A map for each mirror image. The opposite corner is first, as a second player goes there.
    std::vector<CellMap> mirrors() const;
    Swatch swatch() const;
    virtual Losses lossesOfStroke() const;

private:
    virtual QString stepName() const = 0;
    virtual Drawing clicked(Pointer pointer) const;
    virtual bool put(AnyBoard& board, std::span<const Cell> cells) const;

    Document& document_;
    const Pen& pen_;
    EditNews& news_;
    Cell pressed_;
    bool fits_ = true;
};

/// With Shift, a click draws a line from the last cell drawn, and a drag stays straight.
class BrushTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void press(Pointer pointer) override;
    void drag(Pointer pointer) override;
    void forgetLastCell() { last_.reset(); }

private:
    //: What Undo takes back: drawing.
    QString stepName() const override { return DrawingTool::tr("Draw"); }
    Drawing clicked(Pointer pointer) const override;

    std::optional<Cell> last_;
    bool straight_ = false;
};

class EraseTool : public BrushTool {
public:
    using BrushTool::BrushTool;

private:
    QString stepName() const override { return DrawingTool::tr("Erase"); }
    bool put(AnyBoard& board, std::span<const Cell> cells) const override;
};

class FillTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

private:
    QString stepName() const override { return DrawingTool::tr("Fill"); }
    Drawing clicked(Pointer pointer) const override;
};

/// With Shift, only the outline.
class RectangleTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void drag(Pointer pointer) override;

private:
    QString stepName() const override { return DrawingTool::tr("Draw Rectangle"); }
};

/// Stands in for the other drawing tools while the brush holds a marker.
class MarkerTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void drag(Pointer pointer) override;

private:
    QString stepName() const override;
    Drawing clicked(Pointer pointer) const override { return placed(pointer.cell, pointer.cell); }
    Losses lossesOfStroke() const override;
    Drawing placed(Cell from, Cell to) const;
};

} // namespace serpentine
