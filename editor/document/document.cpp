#include "editor/document/document.h"

#include "resources/files/board_file.h"

#include <QFileInfo>
#include <QUndoStack>

#include <utility>

namespace serpentine {
namespace {

/// An undo step stores a whole board, 64 KiB at most, which makes every undo exact.
constexpr int mostSteps = 1000;

} // namespace

/// Allocated separately, so that the undo steps' references stay valid after `exchangeWith`.
struct Document::Content {
    const BoardKit* kit = nullptr;
    Snapshot current;
    Origin origin;
    QUndoStack steps;
};

class Document::Step : public QUndoCommand {
public:
    Step(const QString& name, int mergeId, Snapshot& current, Snapshot after)
        : QUndoCommand(name), mergeId_(mergeId), current_(current), before_(current),
          after_(std::move(after)) {}

    void undo() override { current_ = before_; }
    void redo() override { current_ = after_; }
    int id() const override { return mergeId_; }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Step*>(next)->after_;
        setObsolete(*before_.board == *after_.board);
        return true;
    }

private:
    int mergeId_;
    Snapshot& current_;
    Snapshot before_;
    Snapshot after_;
};

Document::Document(AnyBoard board, const BoardKit& kit) {
    reset(std::move(board), kit);
}

Document::~Document() {
    content_->steps.disconnect(this);
}

void Document::reset(AnyBoard board, const BoardKit& kit, const Origin& origin) {
    if (content_)
        content_->steps.disconnect(this);
    content_ = std::make_unique<Content>();
    content_->kit = &kit;
    content_->current.board = std::make_shared<const AnyBoard>(std::move(board));
    content_->origin = origin;
    content_->steps.setUndoLimit(mostSteps);
    adoptContent();
}

void Document::exchangeWith(Document& other) {
    content_->steps.disconnect(this);
    other.content_->steps.disconnect(&other);
    content_.swap(other.content_);
    adoptContent();
    other.adoptContent();
}

void Document::adoptContent() {
    connect(&content_->steps, &QUndoStack::indexChanged, this, [this] {
        dropDraft();
        Q_EMIT boardChanged();
        Q_EMIT statusChanged();
    });
    shown_ = content_->current;
    Q_EMIT replaced();
    Q_EMIT originChanged();
    Q_EMIT shownChanged(area());
    Q_EMIT selectionChanged();
    Q_EMIT boardChanged();
    Q_EMIT statusChanged();
}

const BoardKit& Document::kit() const {
    return *content_->kit;
}

const AnyBoard& Document::board() const {
    return *content_->current.board;
}

QUndoStack& Document::undoStack() const {
    return content_->steps;
}

void Document::select(const QRect& area) {
    content_->current.selection = area & areaOf(kit().editing.size(board()));
    dropDraft();
}

void Document::draft(AnyBoard board, const QRect& selection) {
    const QRect within = selection & areaOf(kit().editing.size(board));
    show({std::make_shared<const AnyBoard>(std::move(board)), within});
}

void Document::dropDraft() {
    show(content_->current);
}

void Document::commit(const QString& name, int mergeId) {
    if (shown() == board())
        select(selection());
    else
        content_->steps.push(new Step(name, mergeId, content_->current, shown_));
}

void Document::apply(const QString& name, AnyBoard board, const QRect& selection) {
    draft(std::move(board), selection);
    commit(name);
}

void Document::show(Snapshot snapshot) {
    const Snapshot before = std::exchange(shown_, std::move(snapshot));
    if (before.board != shown_.board && *before.board != shown())
        Q_EMIT shownChanged(kit().display.difference(*before.board, shown()));
    if (before.selection != selection())
        Q_EMIT selectionChanged();
}

const Origin& Document::origin() const {
    return content_->origin;
}

QString Document::nameOf(const AnyBoard& board, const Origin& origin) {
    QString title = boardTitle(board).isEmpty() ? tr("Untitled") : boardTitle(board);
    if (origin.path().isEmpty())
        return title;
    if (!origin.pack())
        return QFileInfo(origin.path()).fileName();
    const QString packTitle = QString::fromStdString(origin.pack()->title);
    return (packTitle.isEmpty() ? QFileInfo(origin.path()).completeBaseName() : packTitle) +
           QStringLiteral(" › ") + title;
}

bool Document::isModified() const {
    return !content_->steps.isClean();
}

void Document::setOrigin(const Origin& origin) {
    content_->origin = origin;
    Q_EMIT originChanged();
    Q_EMIT statusChanged();
}

void Document::markSaved(const Origin& origin) {
    content_->steps.setClean();
    setOrigin(origin);
}

void Document::markModified() {
    content_->steps.resetClean();
    Q_EMIT statusChanged();
}

} // namespace serpentine
