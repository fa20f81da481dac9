"""Everything that speaks to Discord: layout, replies, permissions and publishing."""
