"""What people see: views become screens, and screens become Discord messages."""
