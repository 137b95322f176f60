#pragma once

#include "editor/tools/drawing_tools.h"
#include "editor/tools/select_tool.h"

#include <cstdint>

namespace serpentine {

/// The tools, which one is in hand, and the stroke that it may be making.
class Toolbox : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Brush, Fill, Rectangle, Erase, Select };

    explicit Toolbox(Document& document);

    Kind kind() const { return kind_; }
    const Pen& pen() const { return pen_; }
    Swatch swatch() const;
    bool placesMarker() const;
    SelectTool& selection() { return select_; }

    void choose(Kind kind);
    /// Also takes up the brush tool, unless the one in hand can draw this.
    void setBrush(Brush brush);
    void pick(Cell cell);
    void setMirror(Qt::Orientation orientation, bool on);

    bool isStroking() const { return stroking_ != nullptr; }
    void press(Pointer pointer);
    void drag(Pointer pointer);
    void release();
    void cancel();
    std::optional<AnyBoard> preview(Pointer pointer);

Q_SIGNALS:
    /// The tool or the pen.
    void changed();

private:
    Tool& current();

    Document& document_;
    Pen pen_;
    Kind kind_ = Kind::Brush;
    BrushTool brush_{document_, pen_};
    FillTool fill_{document_, pen_};
    RectangleTool rectangle_{document_, pen_};
    EraseTool erase_{document_, pen_};
    MarkerTool marker_{document_, pen_};
    SelectTool select_{document_};
    Tool* stroking_ = nullptr;
};

} // namespace serpentine
