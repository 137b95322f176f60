#include "editor/tools/toolbox.h"

#include <utility>

namespace serpentine {

Toolbox::Toolbox(Document& document) : document_(document) {
    // An undo during a stroke drops the draft, so the stroke must end too.
    connect(&document, &Document::boardChanged, this, [this] { stroking_ = nullptr; });
    connect(&document, &Document::boardChanged, &news_, &EditNews::withdraw);
    connect(&document, &Document::replaced, this, [this] {
        stroking_ = nullptr;
        brush_.forgetLastCell();
        erase_.forgetLastCell();
        pen_.brush = {};
        kind_ = Kind::Brush;
        Q_EMIT changed();
    });
}

Swatch Toolbox::swatch() const {
    return document_.kit().swatches()[static_cast<std::size_t>(pen_.brush.swatch)];
}

bool Toolbox::placesMarker() const {
    return kind_ != Kind::Erase && kind_ != Kind::Select && swatch().isMarker;
}

void Toolbox::choose(Kind kind) {
    release();
    if (kind != Kind::Select)
        select_.select({});
    kind_ = kind;
    Q_EMIT changed();
}

void Toolbox::setBrush(Brush brush) {
    release();
    pen_.brush = brush;
    const bool keepsTool = (kind_ == Kind::Fill || kind_ == Kind::Rectangle) && !placesMarker();
    choose(keepsTool ? kind_ : Kind::Brush);
}

void Toolbox::pick(Cell cell) {
    if (document_.size().contains(cell))
        setBrush(document_.kit().editing.pick(document_.shown(), cell, pen_.brush));
}

void Toolbox::setMirror(Qt::Orientation orientation, bool on) {
    pen_.mirror.setFlag(orientation, on);
    Q_EMIT changed();
}

void Toolbox::press(Pointer pointer) {
    release();
    stroking_ = &current();
    stroking_->press(pointer);
}

void Toolbox::drag(Pointer pointer) {
    if (stroking_)
        stroking_->drag(pointer);
}

void Toolbox::release() {
    if (Tool* tool = std::exchange(stroking_, nullptr))
        tool->release();
}

void Toolbox::cancel() {
    stroking_ = nullptr;
    document_.dropDraft();
}

std::optional<AnyBoard> Toolbox::preview(Pointer pointer) {
    return stroking_ ? std::nullopt : current().preview(pointer);
}

Tool& Toolbox::current() {
    if (placesMarker())
        return marker_;
    switch (kind_) {
    case Kind::Fill: return fill_;
    case Kind::Rectangle: return rectangle_;
    case Kind::Erase: return erase_;
    case Kind::Select: return select_;
    case Kind::Brush: break;
    }
    return brush_;
}

} // namespace serpentine
