"""What people see, as plain data: screens and pictures. Nothing here knows Discord."""
