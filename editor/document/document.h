#pragma once

#include "editor/document/board_kit.h"
#include "editor/document/origin.h"

#include <QObject>

#include <memory>

class QUndoStack;

namespace serpentine {

/// The board being edited, with its selection, its file and its undo history.
///
/// A tool shows its work as a draft while the button is down, then commits it as one step.
class Document : public QObject {
    Q_OBJECT

public:
    Document(AnyBoard board, const BoardKit& kit);
    ~Document() override;

    /// Starts again with another board and no history.
    void reset(AnyBoard board, const BoardKit& kit, const Origin& origin = {});
    /// Exchanges everything, history included.
    void exchangeWith(Document& other);

    const BoardKit& kit() const;
    const AnyBoard& board() const;
    /// The draft if there is one, or else the board.
    const AnyBoard& shown() const { return *shown_.board; }
    bool hasDraft() const { return &shown() != &board(); }
    QRect selection() const { return shown_.selection; }
    Size size() const { return kit().editing.size(shown()); }
    QRect area() const { return areaOf(size()); }
    QUndoStack& undoStack() const;

    void select(const QRect& area);
    void draft(AnyBoard board, const QRect& selection = {});
    void dropDraft();
    /// Makes the draft one undo step, unless it changes nothing. Consecutive steps with the same
    /// `mergeId` become one.
    void commit(const QString& name, int mergeId = -1);
    /// Drafts and commits at once.
    void apply(const QString& name, AnyBoard board, const QRect& selection = {});

    const Origin& origin() const;
    QString path() const { return origin().path(); }
    QString name() const { return nameOf(board(), origin()); }
    static QString nameOf(const AnyBoard& board, const Origin& origin);
    bool isModified() const;
    /// For a file that has moved or changed. The document stays as modified as it was.
    void setOrigin(const Origin& origin);
    void markSaved(const Origin& origin);
    void markModified();

Q_SIGNALS:
    /// A different board, perhaps of another game, was loaded. The other signals follow.
    void replaced();
    /// What is shown differs within `cells`, by a draft or a step.
    void shownChanged(const QRect& cells);
    void selectionChanged();
    /// The board was changed by a commit, an undo or a redo.
    void boardChanged();
    /// The name or the modified mark may differ.
    void statusChanged();
    void originChanged();

private:
    struct Snapshot {
        std::shared_ptr<const AnyBoard> board;
        QRect selection;
    };
    struct Content;
    class Step;

    void adoptContent();
    void show(Snapshot snapshot);

    std::unique_ptr<Content> content_;
    Snapshot shown_;
};

} // namespace serpentine
