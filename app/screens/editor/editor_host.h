#pragma once

#include "app/platform/seed_source.h"
#include "app/screens/navigator.h"
#include "core/session/pack.h"
#include "editor/editor_page.h"

#include <QPointer>

class QStackedWidget;

namespace serpentine {

class Roster;

/// Makes the editor when it is first needed, and keeps it with its document from then on.
class EditorHost : public QObject {
    Q_OBJECT

public:
    EditorHost(EditorPage::Folders folders, IniFile& settings, const Roster& roster,
               SeedSource& seeds, Navigator& navigator, QStackedWidget& stack)
        : folders_(std::move(folders)), settings_(settings), roster_(roster), seeds_(seeds),
          navigator_(navigator), stack_(stack) {}

    EditorPage& page();
    /// Returns the page to show. A newly created page recovers any work that a crash left behind.
    EditorPage& enter();
    void edit(const AnyBoard& board, EditorPage::Source source);
    /// With an `index`, it opens that board of a pack.
    void editFile(const QString& path, int index = -1);
    /// Call these before and after each change to My Boards.
    void catchUpWithFiles();
    void followFiles(const QList<Relocation>& moves);
    /// Opens the editor on work that a crash left behind, if there is any.
    void recover();
    /// Replaces the page by one in the present language.
    void retranslate();
    bool hasUnsavedWork() const { return page_ && page_->hasUnsavedWork(); }
    std::optional<BoardPlace> unsavedIn(const QString& path) const {
        return page_ ? page_->unsavedIn(path) : std::nullopt;
    }
    /// Offers to save unsaved work, and calls `then` unless the user cancels.
    void confirmClose(const std::function<void()>& then);

Q_SIGNALS:
    void testPlayRequested(const serpentine::AnyBoard& board, int bots);
    void shareRequested(const serpentine::BoardOrPack& content);
    void documentChanged();
    void pasteHandedOn();

private:
    EditorPage::Folders folders_;
    IniFile& settings_;
    const Roster& roster_;
    SeedSource& seeds_;
    Navigator& navigator_;
    QStackedWidget& stack_;
    QPointer<EditorPage> page_;
};

} // namespace serpentine
