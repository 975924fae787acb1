moved {
  from = azurerm_shared_image_gallery.sig
  to   = azurerm_shared_image_gallery.golden
}

moved {
  from = azurerm_user_assigned_identity.packer
  to   = azurerm_user_assigned_identity.builder
}

moved {
  from = azurerm_role_assignment.packer_gallery
  to   = azurerm_role_assignment.builder["Contributor"]
}

moved {
  from = azurerm_role_assignment.packer_group
  to   = azurerm_role_assignment.builder["Reader"]
}

moved {
  from = module.ubuntu.azurerm_shared_image.this[1]
  to   = azurerm_shared_image.definition["ubuntu.2204"]
}

moved {
  from = module.windows.azurerm_shared_image.this[0]
  to   = azurerm_shared_image.definition["windows.2019"]
}

moved {
  from = module.windows.azurerm_shared_image.this[1]
  to   = azurerm_shared_image.definition["windows.2022"]
}
