#pragma once

#include "editor/document/document.h"
#include "editor/document/recovery.h"

#include <memory>
#include <vector>

namespace serpentine {

/// The boards that are open. The editor's tools and panels know one Document, which holds the
/// current board; the others wait in documents of their own, each with its safety copy.
class Tabs : public QObject {
    Q_OBJECT

public:
    /// The document's present board comes back whenever the last tab is closed.
    Tabs(Document& document, QString recoveryFolder);

    int count() const { return static_cast<int>(tabs_.size()); }
    int current() const { return current_; }
    Document& at(int index) const;
    /// The first tab in which this place is open, or -1.
    int find(const BoardPlace& place) const;
    Recovery& recovery(int index) const { return *tabs_[static_cast<std::size_t>(index)].recovery; }
    QString recoveryFolder() const { return recoveryFolder_; }

    void select(int index);
    /// Opens a board in a new tab, or in the current tab if nothing would be lost there.
    void open(AnyBoard board, const BoardKit& kit, const Origin& origin = {});
    /// Drops a board, saved or not.
    void close(int index);
    /// Exchanges all boards, with their histories.
    void exchangeWith(Tabs& other);
    /// Writes the safety copies that are due.
    void flush();

Q_SIGNALS:
    /// The list of tabs, the current tab, or a name or a modified mark has changed.
    void changed();
    void recoveryFailed(const QString& error);

private:
    struct Tab {
        std::unique_ptr<Document> waiting; ///< Null for the current tab.
        std::unique_ptr<Recovery> recovery;
    };

    void add(std::unique_ptr<Document> waiting);
    /// These two disconnect and connect the tabs while their documents change places.
    void detach();
    void attach();

    Document& document_;
    AnyBoard blank_;
    const BoardKit& blankKit_;
    QString recoveryFolder_;
    std::vector<Tab> tabs_;
    int current_ = 0;
};

} // namespace serpentine
