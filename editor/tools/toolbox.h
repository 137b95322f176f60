#pragma once

#include "editor/tools/drawing_tools.h"
#include "editor/tools/select_tool.h"

#include <cstdint>

namespace serpentine {

/// Holds the tools, and tracks the active tool and the stroke in progress.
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
    const EditNews& news() const { return news_; }

    void choose(Kind kind);
    /// Also switches to the brush tool, unless the active tool can draw with this brush.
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
    /// The active tool or the pen has changed.
    void changed();

private:
    Tool& current();

    Document& document_;
    Pen pen_;
    EditNews news_;
    Kind kind_ = Kind::Brush;
    BrushTool brush_{document_, pen_, news_};
    FillTool fill_{document_, pen_, news_};
    RectangleTool rectangle_{document_, pen_, news_};
    EraseTool erase_{document_, pen_, news_};
    MarkerTool marker_{document_, pen_, news_};
    SelectTool select_{document_, news_};
    Tool* stroking_ = nullptr;
};

} // namespace serpentine
