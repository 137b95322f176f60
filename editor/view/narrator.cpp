#include "editor/view/narrator.h"

#include "editor/commands/workbench.h"
#include "editor/view/canvas.h"
#include "resources/speech/announce.h"

namespace serpentine {

Narrator::Narrator(Workbench& bench, Canvas& canvas)
    : QObject(&canvas), bench_(bench), canvas_(canvas), tool_(toolInHand()) {
    connect(&bench.toolbox, &Toolbox::changed, this, [this] { sayIfNew(tool_, toolInHand()); });
    connect(&bench.document, &Document::boardChanged, this, &Narrator::sayChange);
    // Queued, so that the change is heard before its consequence.
    connect(&bench.analyser, &Analyser::reportChanged, this, &Narrator::sayVerdict,
            Qt::QueuedConnection);
}

QString Narrator::toolInHand() const {
    QString piece = bench_.toolbox.swatch().name;
    switch (bench_.toolbox.kind()) {
    case Toolbox::Kind::Fill:
        //: %1 is a piece, such as "Wall".
        return tr("Fill with %1").arg(piece);
    case Toolbox::Kind::Rectangle: return tr("Rectangle of %1").arg(piece);
    case Toolbox::Kind::Erase: return tr("Eraser");
    case Toolbox::Kind::Select: return tr("Select");
    case Toolbox::Kind::Brush: break;
    }
    return piece;
}

void Narrator::sayChange() {
    if (const auto cell = canvas_.currentCell(); cell && canvas_.hasFocus())
        announce(canvas_, canvas_.describeCell(*cell));
}

void Narrator::sayVerdict() {
    const Analyser& analyser = bench_.analyser;
    const auto obstacle = std::ranges::find(analyser.findings(), true, &Finding::preventsPlay);
    if (obstacle != analyser.findings().end())
        sayIfNew(verdict_, obstacle->text);
    else if (analyser.isComplete() && analyser.report())
        sayIfNew(verdict_, analyser.report()->verdict + u'\n' + analyser.report()->detail);
}

void Narrator::sayIfNew(QString& last, const QString& text) {
    if (canvas_.isVisible() && std::exchange(last, text) != text)
        announce(canvas_, text);
}

} // namespace serpentine
